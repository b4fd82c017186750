recorded_against: emulator
version: 2
interactions:
  - request:
      method: GET
      url: https://tfe.plumbline.test/.well-known/terraform.json
      headers: {Vcr-When: ["0", "1", "2", "3", "4", "6"]}
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: '{"state.v2":"/api/v2/","tfe.v2":"/api/v2/","tfe.v2.1":"/api/v2/","tfe.v2.2":"/api/v2/"}'
  - request:
      method: PATCH
      url: https://tfe.plumbline.test/api/v2/admin/saml-settings
      headers: {Vcr-When: [0.0 create tfe_saml_settings e3b0c4]}
      body: '{"data":{"attributes":{"attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":false,"debug":false,"enabled":true,"idp-cert":"cert","provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"https://example.com/out","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"https://example.com/in","team-management-enabled":false,"want-assertions-signed":false},"type":"saml-settings"}}'
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"acs-consumer-url":"https://tfe.plumbline.test/users/saml/auth","attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":false,"certificate":null,"debug":false,"enabled":true,"idp-cert":"cert","metadata-url":"https://tfe.plumbline.test/users/saml/metadata","old-idp-cert":null,"provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"https://example.com/out","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"https://example.com/in","team-management-enabled":false,"want-assertions-signed":false},"id":"saml","type":"saml-settings"}}'
  - request:
      method: GET
      url: https://tfe.plumbline.test/api/v2/admin/saml-settings
      headers: {Vcr-When: ["1", "2", "4"]}
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"acs-consumer-url":"https://tfe.plumbline.test/users/saml/auth","attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":false,"certificate":null,"debug":false,"enabled":true,"idp-cert":"cert","metadata-url":"https://tfe.plumbline.test/users/saml/metadata","old-idp-cert":null,"provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"https://example.com/out","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"https://example.com/in","team-management-enabled":false,"want-assertions-signed":false},"id":"saml","type":"saml-settings"}}'
  - request:
      method: PATCH
      url: https://tfe.plumbline.test/api/v2/admin/saml-settings
      headers: {Vcr-When: [1.0 update tfe_saml_settings 526c19]}
      body: '{"data":{"attributes":{"private-key":"REDACTED-9e24b55356ef"},"type":"saml-settings"}}'
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"acs-consumer-url":"https://tfe.plumbline.test/users/saml/auth","attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":false,"certificate":null,"debug":false,"enabled":true,"idp-cert":"cert","metadata-url":"https://tfe.plumbline.test/users/saml/metadata","old-idp-cert":null,"provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"https://example.com/out","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"https://example.com/in","team-management-enabled":false,"want-assertions-signed":false},"id":"saml","type":"saml-settings"}}'
  - request:
      method: PATCH
      url: https://tfe.plumbline.test/api/v2/admin/saml-settings
      headers: {Vcr-When: [2.0 update tfe_saml_settings 526c19]}
      body: '{"data":{"attributes":{"debug":true},"type":"saml-settings"}}'
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"acs-consumer-url":"https://tfe.plumbline.test/users/saml/auth","attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":false,"certificate":null,"debug":true,"enabled":true,"idp-cert":"cert","metadata-url":"https://tfe.plumbline.test/users/saml/metadata","old-idp-cert":null,"provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"https://example.com/out","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"https://example.com/in","team-management-enabled":false,"want-assertions-signed":false},"id":"saml","type":"saml-settings"}}'
  - request:
      method: GET
      url: https://tfe.plumbline.test/api/v2/admin/saml-settings
      headers: {Vcr-When: ["3"]}
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"acs-consumer-url":"https://tfe.plumbline.test/users/saml/auth","attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":false,"certificate":null,"debug":true,"enabled":true,"idp-cert":"cert","metadata-url":"https://tfe.plumbline.test/users/saml/metadata","old-idp-cert":null,"provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"https://example.com/out","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"https://example.com/in","team-management-enabled":false,"want-assertions-signed":false},"id":"saml","type":"saml-settings"}}'
  - request:
      method: PATCH
      url: https://tfe.plumbline.test/api/v2/admin/saml-settings
      headers: {Vcr-When: [3.0 update tfe_saml_settings 526c19]}
      body: '{"data":{"attributes":{"debug":false,"private-key":"REDACTED-f397f260a275"},"type":"saml-settings"}}'
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"acs-consumer-url":"https://tfe.plumbline.test/users/saml/auth","attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":false,"certificate":null,"debug":false,"enabled":true,"idp-cert":"cert","metadata-url":"https://tfe.plumbline.test/users/saml/metadata","old-idp-cert":null,"provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"https://example.com/out","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"https://example.com/in","team-management-enabled":false,"want-assertions-signed":false},"id":"saml","type":"saml-settings"}}'
  - request:
      method: PATCH
      url: https://tfe.plumbline.test/api/v2/admin/saml-settings
      headers: {Vcr-When: [4.0 update tfe_saml_settings 526c19]}
      body: '{"data":{"attributes":{"private-key":""},"type":"saml-settings"}}'
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"acs-consumer-url":"https://tfe.plumbline.test/users/saml/auth","attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":false,"certificate":null,"debug":false,"enabled":true,"idp-cert":"cert","metadata-url":"https://tfe.plumbline.test/users/saml/metadata","old-idp-cert":null,"provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"https://example.com/out","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"https://example.com/in","team-management-enabled":false,"want-assertions-signed":false},"id":"saml","type":"saml-settings"}}'
  - request:
      method: PATCH
      url: https://tfe.plumbline.test/api/v2/admin/saml-settings
      headers: {Vcr-When: [5.0 test]}
      body: '{"data":{"attributes":{"enabled":false},"type":"saml-settings"}}'
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"acs-consumer-url":"https://tfe.plumbline.test/users/saml/auth","attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":false,"certificate":null,"debug":false,"enabled":false,"idp-cert":"cert","metadata-url":"https://tfe.plumbline.test/users/saml/metadata","old-idp-cert":null,"provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"https://example.com/out","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"https://example.com/in","team-management-enabled":false,"want-assertions-signed":false},"id":"saml","type":"saml-settings"}}'
  - request:
      method: GET
      url: https://tfe.plumbline.test/api/v2/admin/saml-settings
      headers: {Vcr-When: ["6"]}
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"acs-consumer-url":"https://tfe.plumbline.test/users/saml/auth","attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":false,"certificate":null,"debug":false,"enabled":false,"idp-cert":"cert","metadata-url":"https://tfe.plumbline.test/users/saml/metadata","old-idp-cert":null,"provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"https://example.com/out","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"https://example.com/in","team-management-enabled":false,"want-assertions-signed":false},"id":"saml","type":"saml-settings"}}'
