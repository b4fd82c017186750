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
      url: https://tfe.plumbline.test/api/v2/github-app/installations?filter%5Bname%5D=example&page%5Bsize%5D=100
      headers: {Vcr-When: ["0"]}
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":[{"attributes":{"installation-id":1001,"installation-type":"Organization","name":"example"},"id":"ghain-0000000000000001","type":"github-app-installations"}],"links":{"first":"https://tfe.plumbline.test/api/v2/github-app/installations?filter%5Bname%5D=example&page%5Bnumber%5D=1&page%5Bsize%5D=100","last":"https://tfe.plumbline.test/api/v2/github-app/installations?filter%5Bname%5D=example&page%5Bnumber%5D=1&page%5Bsize%5D=100","next":null,"prev":null,"self":"https://tfe.plumbline.test/api/v2/github-app/installations?filter%5Bname%5D=example&page%5Bnumber%5D=1&page%5Bsize%5D=100"},"meta":{"pagination":{"current-page":1,"next-page":null,"page-size":100,"prev-page":null,"total-count":1,"total-pages":1}}}'
