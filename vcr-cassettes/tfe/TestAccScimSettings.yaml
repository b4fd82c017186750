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
      method: GET
      url: https://tfe.plumbline.test/api/v2/admin/scim-groups?page%5Bsize%5D=100&q=operations
      headers: {Vcr-When: ["0", "1", "2", "3", "4"]}
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":[{"attributes":{"name":"operations"},"id":"sg-0000000000000002","type":"scim-groups"}],"links":{"first":"https://tfe.plumbline.test/api/v2/admin/scim-groups?page%5Bnumber%5D=1&page%5Bsize%5D=100&q=operations","last":"https://tfe.plumbline.test/api/v2/admin/scim-groups?page%5Bnumber%5D=1&page%5Bsize%5D=100&q=operations","next":null,"prev":null,"self":"https://tfe.plumbline.test/api/v2/admin/scim-groups?page%5Bnumber%5D=1&page%5Bsize%5D=100&q=operations"},"meta":{"pagination":{"current-page":1,"next-page":null,"page-size":100,"prev-page":null,"total-count":1,"total-pages":1}}}'
  - request:
      method: PATCH
      url: https://tfe.plumbline.test/api/v2/admin/saml-settings
      headers: {Vcr-When: [0.0 create tfe_saml_settings e3b0c4]}
      body: '{"data":{"attributes":{"attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":false,"debug":false,"enabled":true,"idp-cert":"certificate of the identity provider","provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"https://login.example.com/slo","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"https://login.example.com/sso","team-management-enabled":false,"want-assertions-signed":false},"type":"saml-settings"}}'
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"acs-consumer-url":"https://tfe.plumbline.test/users/saml/auth","attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":false,"certificate":null,"debug":false,"enabled":true,"idp-cert":"certificate of the identity provider","metadata-url":"https://tfe.plumbline.test/users/saml/metadata","old-idp-cert":null,"provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"https://login.example.com/slo","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"https://login.example.com/sso","team-management-enabled":false,"want-assertions-signed":false},"id":"saml","type":"saml-settings"}}'
  - request:
      method: PATCH
      url: https://tfe.plumbline.test/api/v2/admin/scim-settings
      headers: {Vcr-When: [0.0 create tfe_scim_settings f634e1]}
      body: '{"data":{"attributes":{"enabled":true,"paused":false,"site-admin-group-scim-id":"sg-0000000000000002"},"type":"scim-settings"}}'
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"enabled":true,"paused":false,"site-admin-group-display-name":"operations","site-admin-group-scim-id":"sg-0000000000000002"},"id":"scim","type":"scim-settings"}}'
  - request:
      method: GET
      url: https://tfe.plumbline.test/api/v2/admin/saml-settings
      headers: {Vcr-When: ["1", "2", "3", "4"]}
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"acs-consumer-url":"https://tfe.plumbline.test/users/saml/auth","attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":false,"certificate":null,"debug":false,"enabled":true,"idp-cert":"certificate of the identity provider","metadata-url":"https://tfe.plumbline.test/users/saml/metadata","old-idp-cert":null,"provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"https://login.example.com/slo","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"https://login.example.com/sso","team-management-enabled":false,"want-assertions-signed":false},"id":"saml","type":"saml-settings"}}'
  - request:
      method: GET
      url: https://tfe.plumbline.test/api/v2/admin/scim-settings
      headers: {Vcr-When: ["1"]}
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"enabled":true,"paused":false,"site-admin-group-display-name":"operations","site-admin-group-scim-id":"sg-0000000000000002"},"id":"scim","type":"scim-settings"}}'
  - request:
      method: PATCH
      url: https://tfe.plumbline.test/api/v2/admin/scim-settings
      headers: {Vcr-When: [1.0 update tfe_scim_settings 1ee1ec]}
      body: '{"data":{"attributes":{"paused":true,"site-admin-group-scim-id":null},"type":"scim-settings"}}'
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"enabled":true,"paused":true,"site-admin-group-display-name":null,"site-admin-group-scim-id":null},"id":"scim","type":"scim-settings"}}'
  - request:
      method: GET
      url: https://tfe.plumbline.test/api/v2/admin/scim-settings
      headers: {Vcr-When: ["2", "4"]}
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"enabled":true,"paused":true,"site-admin-group-display-name":null,"site-admin-group-scim-id":null},"id":"scim","type":"scim-settings"}}'
  - request:
      method: DELETE
      url: https://tfe.plumbline.test/api/v2/admin/scim-settings
      headers: {Vcr-When: [2.0 delete tfe_scim_settings b38ac3, 4.0 delete tfe_scim_settings b38ac3]}
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"enabled":false,"paused":false,"site-admin-group-display-name":null,"site-admin-group-scim-id":null},"id":"scim","type":"scim-settings"}}'
  - request:
      method: GET
      url: https://tfe.plumbline.test/api/v2/admin/scim-settings
      headers: {Vcr-When: ["3"]}
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"enabled":false,"paused":false,"site-admin-group-display-name":null,"site-admin-group-scim-id":null},"id":"scim","type":"scim-settings"}}'
  - request:
      method: PATCH
      url: https://tfe.plumbline.test/api/v2/admin/scim-settings
      headers: {Vcr-When: [3.0 create tfe_scim_settings e3b0c4]}
      body: '{"data":{"attributes":{"enabled":true,"paused":true,"site-admin-group-scim-id":null},"type":"scim-settings"}}'
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"enabled":true,"paused":true,"site-admin-group-display-name":null,"site-admin-group-scim-id":null},"id":"scim","type":"scim-settings"}}'
  - request:
      method: PATCH
      url: https://tfe.plumbline.test/api/v2/admin/saml-settings
      headers: {Vcr-When: [4.0 delete tfe_saml_settings 526c19]}
      body: '{"data":{"attributes":{"attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":false,"debug":false,"enabled":false,"idp-cert":"","private-key":"","provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"","team-management-enabled":false,"want-assertions-signed":false},"type":"saml-settings"}}'
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"acs-consumer-url":"https://tfe.plumbline.test/users/saml/auth","attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":false,"certificate":null,"debug":false,"enabled":false,"idp-cert":"","metadata-url":"https://tfe.plumbline.test/users/saml/metadata","old-idp-cert":"certificate of the identity provider","provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":"","sso-api-token-session-timeout":1209600,"sso-endpoint-url":"","team-management-enabled":false,"want-assertions-signed":false},"id":"saml","type":"saml-settings"}}'
