recorded_against: emulator
version: 2
interactions:
  - request:
      method: GET
      url: https://tfe.plumbline.test/.well-known/terraform.json
      headers: {Vcr-When: ["0"]}
    response:
      code: 200
      headers: {Content-Type: [application/json]}
      body: '{"state.v2":"/api/v2/","tfe.v2":"/api/v2/","tfe.v2.1":"/api/v2/","tfe.v2.2":"/api/v2/"}'
  - request:
      method: GET
      url: https://tfe.plumbline.test/api/v2/admin/saml-settings
      headers: {Vcr-When: ["0"]}
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"acs-consumer-url":"https://tfe.plumbline.test/users/saml/auth","attr-groups":"MemberOf","attr-site-admin":"SiteAdmin","attr-username":"Username","authn-requests-signed":false,"certificate":null,"debug":false,"enabled":false,"idp-cert":null,"metadata-url":"https://tfe.plumbline.test/users/saml/metadata","old-idp-cert":null,"provider-type":"unknown","signature-digest-method":"SHA256","signature-signing-method":"SHA256","site-admin-role":"site-admins","slo-endpoint-url":null,"sso-api-token-session-timeout":1209600,"sso-endpoint-url":null,"team-management-enabled":false,"want-assertions-signed":false},"id":"saml","type":"saml-settings"}}'
