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
      url: https://tfe.plumbline.test/api/meta/ip-ranges
      headers: {Vcr-When: ["0"]}
    response:
      code: 200
      headers: {Content-Type: [application/json], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"api":["192.0.2.1/32","192.0.2.2/32"],"notifications":["198.51.100.0/28"],"sentinel":["198.51.100.16/28"],"vcs":["203.0.113.0/28"]}'
