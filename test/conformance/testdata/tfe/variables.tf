variable "step" { default = 0 }

locals {
  first = var.step == 0
}

resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_oauth_client" "github" {
  name             = "github"
  organization     = tfe_organization.acme.name
  service_provider = "github"
  api_url          = "https://api.github.com"
  http_url         = "https://github.com"
  oauth_token      = "personal-access-token"
}

resource "tfe_agent_pool" "private" {
  name         = "private"
  organization = tfe_organization.acme.name
}

resource "tfe_workspace" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
}

resource "tfe_project" "core" {
  name         = "core"
  organization = tfe_organization.acme.name
}

resource "tfe_stack" "network" {
  name                = "network"
  project_id          = tfe_project.core.id
  description         = "Step ${var.step}"
  agent_pool_id       = tfe_agent_pool.private.id
  migration           = true
  speculative_enabled = local.first
  working_directory   = "stack${var.step}"

  vcs_repo {
    identifier     = "acme/network"
    oauth_token_id = tfe_oauth_client.github.oauth_token_id
  }
}

resource "tfe_variable_set" "everywhere" {
  name         = "everywhere"
  organization = tfe_organization.acme.name
  description  = "Step ${var.step}"
  global       = local.first
}

resource "tfe_variable_set" "core" {
  name              = "core"
  organization      = tfe_organization.acme.name
  parent_project_id = tfe_project.core.id
  stack_ids         = [tfe_stack.network.id]
}

resource "tfe_variable" "list" {
  variable_set_id = tfe_variable_set.core.id
  category        = "terraform"
  key             = "zones"
  value           = "[1, 2]"
  hcl             = local.first
}

resource "tfe_variable" "secret" {
  workspace_id     = tfe_workspace.app.id
  category         = "env"
  key              = "SECRET"
  sensitive        = true
  value_wo         = "write-only-${var.step}"
  value_wo_version = var.step + 1
}

resource "tfe_provider_set" "cloud" {
  name                           = "cloud"
  organization                   = tfe_organization.acme.name
  description                    = "Step ${var.step}"
  provider_source                = "example.com/acme/cloud"
  project_ids                    = [tfe_project.core.id]
  provider_config_hcl_wo         = "provider \"cloud\" { step = ${var.step} }"
  provider_config_hcl_wo_version = var.step + 1
}

data "tfe_variables" "core" {
  variable_set_id = tfe_variable.list.variable_set_id
}

data "tfe_variables" "app" {
  workspace_id = tfe_variable.secret.workspace_id
}

data "tfe_variable_set" "core" {
  organization = tfe_organization.acme.name
  name         = tfe_variable_set.core.name
  depends_on   = [tfe_variable.list]
}
