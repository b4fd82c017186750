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
      url: https://tfe.plumbline.test/api/v2/hyok-encrypted-data-keys/dek-0000000000000001
      headers: {Vcr-When: ["0"]}
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"created-at":"2026-03-01T12:00:00.000Z","customer-key-name":"example-key","encrypted-dek":"ZW11bGF0b3I="},"id":"dek-0000000000000001","type":"hyok-encrypted-data-keys"}}'
