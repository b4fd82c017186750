recorded_against: emulator
version: 2
interactions:
  - request:
      method: GET
      url: https://tfe.plumbline.test/.well-known/terraform.json
      headers: {Vcr-When: ["0", "1", "2", "3", "4"]}
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: '{"state.v2":"/api/v2/","tfe.v2":"/api/v2/","tfe.v2.1":"/api/v2/","tfe.v2.2":"/api/v2/"}'
  - request:
      method: PATCH
      url: https://tfe.plumbline.test/api/v2/admin/saml-settings
      headers: {Vcr-When: [0.0 create tfe_saml_settings e3b0c4]}
      body: '{"data":{"attributes":{"attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":true,"certificate":"certificate of this server","debug":false,"enabled":true,"idp-cert":"certificate of the identity provider","private-key":"REDACTED-e06a3a24d174","provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"https://login.example.com/slo","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"https://login.example.com/sso","team-management-enabled":false,"want-assertions-signed":false},"type":"saml-settings"}}'
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"acs-consumer-url":"https://tfe.plumbline.test/users/saml/auth","attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":true,"certificate":"certificate of this server","debug":false,"enabled":true,"idp-cert":"certificate of the identity provider","metadata-url":"https://tfe.plumbline.test/users/saml/metadata","old-idp-cert":null,"provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"https://login.example.com/slo","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"https://login.example.com/sso","team-management-enabled":false,"want-assertions-signed":false},"id":"saml","type":"saml-settings"}}'
  - request:
      method: GET
      url: https://tfe.plumbline.test/api/v2/admin/saml-settings
      headers: {Vcr-When: ["1"]}
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"acs-consumer-url":"https://tfe.plumbline.test/users/saml/auth","attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":true,"certificate":"certificate of this server","debug":false,"enabled":true,"idp-cert":"certificate of the identity provider","metadata-url":"https://tfe.plumbline.test/users/saml/metadata","old-idp-cert":null,"provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"https://login.example.com/slo","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"https://login.example.com/sso","team-management-enabled":false,"want-assertions-signed":false},"id":"saml","type":"saml-settings"}}'
  - request:
      method: PATCH
      url: https://tfe.plumbline.test/api/v2/admin/saml-settings
      headers: {Vcr-When: [1.0 update tfe_saml_settings 526c19]}
      body: '{"data":{"attributes":{"idp-cert":"second-certificate","team-management-enabled":true},"type":"saml-settings"}}'
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"acs-consumer-url":"https://tfe.plumbline.test/users/saml/auth","attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":true,"certificate":"certificate of this server","debug":false,"enabled":true,"idp-cert":"second-certificate","metadata-url":"https://tfe.plumbline.test/users/saml/metadata","old-idp-cert":"certificate of the identity provider","provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"https://login.example.com/slo","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"https://login.example.com/sso","team-management-enabled":true,"want-assertions-signed":false},"id":"saml","type":"saml-settings"}}'
  - request:
      method: GET
      url: https://tfe.plumbline.test/api/v2/admin/saml-settings
      headers: {Vcr-When: ["2"]}
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"acs-consumer-url":"https://tfe.plumbline.test/users/saml/auth","attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":true,"certificate":"certificate of this server","debug":false,"enabled":true,"idp-cert":"second-certificate","metadata-url":"https://tfe.plumbline.test/users/saml/metadata","old-idp-cert":"certificate of the identity provider","provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"https://login.example.com/slo","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"https://login.example.com/sso","team-management-enabled":true,"want-assertions-signed":false},"id":"saml","type":"saml-settings"}}'
  - request:
      method: PATCH
      url: https://tfe.plumbline.test/api/v2/admin/saml-settings
      headers: {Vcr-When: [2.0 delete tfe_saml_settings 526c19, 4.0 delete tfe_saml_settings 526c19]}
      body: '{"data":{"attributes":{"attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":false,"certificate":"","debug":false,"enabled":false,"idp-cert":"","private-key":"","provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"","team-management-enabled":false,"want-assertions-signed":false},"type":"saml-settings"}}'
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"acs-consumer-url":"https://tfe.plumbline.test/users/saml/auth","attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":false,"certificate":"","debug":false,"enabled":false,"idp-cert":"","metadata-url":"https://tfe.plumbline.test/users/saml/metadata","old-idp-cert":"second-certificate","provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"","team-management-enabled":false,"want-assertions-signed":false},"id":"saml","type":"saml-settings"}}'
  - request:
      method: GET
      url: https://tfe.plumbline.test/api/v2/admin/saml-settings
      headers: {Vcr-When: ["3"]}
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"acs-consumer-url":"https://tfe.plumbline.test/users/saml/auth","attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":false,"certificate":"","debug":false,"enabled":false,"idp-cert":"","metadata-url":"https://tfe.plumbline.test/users/saml/metadata","old-idp-cert":"second-certificate","provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"","team-management-enabled":false,"want-assertions-signed":false},"id":"saml","type":"saml-settings"}}'
  - request:
      method: PATCH
      url: https://tfe.plumbline.test/api/v2/admin/saml-settings
      headers: {Vcr-When: [3.0 create tfe_saml_settings e3b0c4]}
      body: '{"data":{"attributes":{"attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":true,"certificate":"certificate of this server","debug":false,"enabled":true,"idp-cert":"second-certificate","private-key":"REDACTED-e06a3a24d174","provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"https://login.example.com/slo","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"https://login.example.com/sso","team-management-enabled":true,"want-assertions-signed":false},"type":"saml-settings"}}'
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"acs-consumer-url":"https://tfe.plumbline.test/users/saml/auth","attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":true,"certificate":"certificate of this server","debug":false,"enabled":true,"idp-cert":"second-certificate","metadata-url":"https://tfe.plumbline.test/users/saml/metadata","old-idp-cert":"second-certificate","provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"https://login.example.com/slo","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"https://login.example.com/sso","team-management-enabled":true,"want-assertions-signed":false},"id":"saml","type":"saml-settings"}}'
  - request:
      method: GET
      url: https://tfe.plumbline.test/api/v2/admin/saml-settings
      headers: {Vcr-When: ["4"]}
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"acs-consumer-url":"https://tfe.plumbline.test/users/saml/auth","attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":true,"certificate":"certificate of this server","debug":false,"enabled":true,"idp-cert":"second-certificate","metadata-url":"https://tfe.plumbline.test/users/saml/metadata","old-idp-cert":"second-certificate","provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"https://login.example.com/slo","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"https://login.example.com/sso","team-management-enabled":true,"want-assertions-signed":false},"id":"saml","type":"saml-settings"}}'
