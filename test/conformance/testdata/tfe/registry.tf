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

resource "tfe_registry_module" "branch" {
  organization    = tfe_organization.acme.name
  initial_version = "0.3.0"

  vcs_repo {
    identifier         = "acme/terraform-aws-network"
    display_identifier = "acme/terraform-aws-network"
    branch             = "release${var.step}"
    tags               = false
    oauth_token_id     = tfe_oauth_client.github.oauth_token_id
  }

  test_config {
    tests_enabled        = true
    agent_execution_mode = "agent"
    agent_pool_id        = tfe_agent_pool.private.id
  }
}

resource "tfe_registry_module" "tags" {
  organization    = tfe_organization.acme.name
  name            = "dns"
  module_provider = "aws"

  vcs_repo {
    identifier         = "acme/modules"
    display_identifier = "acme/modules"
    tags               = true
    tag_prefix         = "dns-"
    source_directory   = "dns"
    oauth_token_id     = tfe_oauth_client.github.oauth_token_id
  }
}

resource "tfe_test_variable" "secret" {
  organization     = tfe_organization.acme.name
  module_name      = tfe_registry_module.branch.name
  module_provider  = "aws"
  category         = "env"
  key              = "SECRET"
  sensitive        = true
  value_wo         = "write-only-${var.step}"
  value_wo_version = var.step + 1
}

resource "tfe_test_variable" "plain" {
  organization    = tfe_organization.acme.name
  module_name     = tfe_registry_module.branch.name
  module_provider = "aws"
  category        = "env"
  key             = "PLAIN"
  value           = "1"
  hcl             = false
  description     = "Step ${var.step}"
}

resource "tfe_registry_provider" "public" {
  organization  = tfe_organization.acme.name
  registry_name = "public"
  namespace     = "example"
  name          = "cloud"
}

data "tfe_registry_provider" "public" {
  organization  = tfe_organization.acme.name
  registry_name = "public"
  namespace     = "example"
  name          = tfe_registry_provider.public.name
}

data "tfe_registry_module" "branch" {
  organization    = tfe_organization.acme.name
  registry_name   = "private"
  namespace       = "acme"
  name            = tfe_registry_module.branch.name
  module_provider = "aws"
}
