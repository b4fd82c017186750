variable "step" { default = 0 }

locals {
  first = var.step == 0
}

resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_agent_pool" "private" {
  name         = "private"
  organization = tfe_organization.acme.name
}

resource "tfe_workspace" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
}

resource "tfe_oauth_client" "azure" {
  name             = "azure"
  organization     = tfe_organization.acme.name
  service_provider = "ado_server"
  api_url          = "https://devops.example.com"
  http_url         = "https://devops.example.com"
  private_key      = "private key"
  oauth_token      = "personal-access-token"
  agent_pool_id    = tfe_agent_pool.private.id
}

resource "tfe_oauth_client" "bitbucket" {
  name             = "bitbucket"
  organization     = tfe_organization.acme.name
  service_provider = "bitbucket_data_center"
  api_url          = "https://bitbucket.example.com"
  http_url         = "https://bitbucket.example.com"
  key              = "consumer key"
  secret           = "private key"
  rsa_public_key   = "public key"
}

resource "tfe_organization_run_task" "scanner" {
  name                = "scanner"
  organization        = tfe_organization.acme.name
  description         = "Step ${var.step}"
  url                 = "https://scanner.example.com"
  category            = "task"
  hmac_key_wo         = "write-only-${var.step}"
  hmac_key_wo_version = var.step + 1
}

resource "tfe_organization_run_task" "everywhere" {
  name         = "everywhere"
  organization = tfe_organization.acme.name
  url          = "https://costs.example.com"
}

resource "tfe_organization_run_task_global_settings" "everywhere" {
  task_id           = tfe_organization_run_task.everywhere.id
  enabled           = local.first
  enforcement_level = "advisory"
  stages            = ["pre_plan"]
}

resource "tfe_workspace_run_task" "scanner" {
  workspace_id      = tfe_workspace.app.id
  task_id           = tfe_organization_run_task.scanner.id
  enforcement_level = "advisory"
  stage             = local.first ? "pre_plan" : "pre_apply"
}

resource "tfe_vault_oidc_configuration" "vault" {
  organization   = tfe_organization.acme.name
  address        = "https://vault.example.com"
  role_name      = "terraform"
  namespace      = "admin"
  encoded_cacert = base64encode("certificate ${var.step}")
}

resource "tfe_gcp_oidc_configuration" "keys" {
  organization           = tfe_organization.acme.name
  service_account_email  = "keys@example.com"
  project_number         = "123456"
  workload_provider_name = "projects/123456/providers/terraform"
}

resource "tfe_hyok_configuration" "state" {
  name                    = "state"
  organization            = tfe_organization.acme.name
  kek_id                  = "state"
  agent_pool_id           = tfe_agent_pool.private.id
  oidc_configuration_id   = tfe_gcp_oidc_configuration.keys.id
  oidc_configuration_type = "gcp"

  kms_options {
    key_location = "global"
    key_ring_id  = "ring${var.step}"
  }
}
