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
      url: https://tfe.plumbline.test/api/v2/admin/smtp-settings
      headers: {Vcr-When: [0.0 create tfe_admin_smtp_settings ca7222]}
      body: '{"data":{"attributes":{"auth":"login","enabled":true,"host":"mail.example.com","password":"REDACTED-52348728fc25","port":587,"sender":"terraform@example.com","username":"terraform"},"type":"smtp-settings"}}'
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"auth":"login","enabled":true,"host":"mail.example.com","port":587,"sender":"terraform@example.com","username":"terraform"},"id":"smtp","type":"smtp-settings"}}'
  - request:
      method: GET
      url: https://tfe.plumbline.test/api/v2/admin/smtp-settings
      headers: {Vcr-When: ["1"]}
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"auth":"login","enabled":true,"host":"mail.example.com","port":587,"sender":"terraform@example.com","username":"terraform"},"id":"smtp","type":"smtp-settings"}}'
  - request:
      method: PATCH
      url: https://tfe.plumbline.test/api/v2/admin/smtp-settings
      headers: {Vcr-When: [1.0 update tfe_admin_smtp_settings 676c70, 3.0 update tfe_admin_smtp_settings 1a4039]}
      body: '{"data":{"attributes":{"auth":"login","enabled":true,"host":"mail.example.com","password":"REDACTED-5b7865cd940b","port":465,"sender":"terraform@example.com","username":"terraform"},"type":"smtp-settings"}}'
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"auth":"login","enabled":true,"host":"mail.example.com","port":465,"sender":"terraform@example.com","username":"terraform"},"id":"smtp","type":"smtp-settings"}}'
  - request:
      method: GET
      url: https://tfe.plumbline.test/api/v2/admin/smtp-settings
      headers: {Vcr-When: ["2", "4"]}
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"auth":"login","enabled":true,"host":"mail.example.com","port":465,"sender":"terraform@example.com","username":"terraform"},"id":"smtp","type":"smtp-settings"}}'
  - request:
      method: PATCH
      url: https://tfe.plumbline.test/api/v2/admin/smtp-settings
      headers: {Vcr-When: [2.0 delete tfe_admin_smtp_settings 676c70, 4.0 delete tfe_admin_smtp_settings 676c70]}
      body: '{"data":{"attributes":{"auth":"none","enabled":false,"host":"","password":"","port":25,"sender":"","username":""},"type":"smtp-settings"}}'
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"auth":"none","enabled":false,"host":"","port":25,"sender":"","username":""},"id":"smtp","type":"smtp-settings"}}'
  - request:
      method: GET
      url: https://tfe.plumbline.test/api/v2/admin/smtp-settings
      headers: {Vcr-When: ["3"]}
    response:
      code: 200
      headers: {Content-Type: [application/vnd.api+json; charset=utf-8], Tfp-Api-Version: ["2.6"], Tfp-Appname: [Terraform Enterprise], X-Tfe-Current-Version: [2.0.1], X-Tfe-Version: [v202507-1]}
      body: '{"data":{"attributes":{"auth":"none","enabled":false,"host":"","port":25,"sender":"","username":""},"id":"smtp","type":"smtp-settings"}}'
