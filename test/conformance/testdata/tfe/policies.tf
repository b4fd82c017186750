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

data "tfe_github_app_installation" "github" {
  installation_id = 1001
}

resource "tfe_policy" "rego" {
  name         = "rego"
  organization = tfe_organization.acme.name
  description  = "Step ${var.step}"
  kind         = "opa"
  query        = "data.terraform.deny${var.step}"
  policy       = "package terraform"
  enforce_mode = local.first ? "mandatory" : "advisory"
}

resource "tfe_sentinel_policy" "old" {
  name         = "old"
  organization = tfe_organization.acme.name
  description  = "Step ${var.step}"
  policy       = "main = rule { true }"
}

resource "tfe_policy_set" "opa" {
  name         = "opa"
  organization = tfe_organization.acme.name
  kind         = "opa"
  overridable  = local.first
  policy_ids   = [tfe_policy.rego.id]
}

resource "tfe_policy_set" "from_repository" {
  name                   = "from_repository"
  organization           = tfe_organization.acme.name
  agent_enabled          = true
  policy_tool_version    = "0.2${var.step}.0"
  policies_path          = "policies${var.step}"
  policy_update_patterns = ["step${var.step}/**"]

  vcs_repo {
    identifier         = "acme/policies"
    branch             = "release${var.step}"
    ingress_submodules = local.first
    oauth_token_id     = tfe_oauth_client.github.oauth_token_id
  }
}

resource "tfe_policy_set" "from_app" {
  name         = "from_app"
  organization = tfe_organization.acme.name
  global       = true

  vcs_repo {
    identifier                 = "acme/policies"
    github_app_installation_id = data.tfe_github_app_installation.github.id
  }
}

data "tfe_slug" "policies" {
  source_path = "policies"
}

resource "tfe_policy_set" "uploaded" {
  name         = "uploaded"
  organization = tfe_organization.acme.name
  slug         = data.tfe_slug.policies
}

resource "tfe_policy_set_parameter" "secret" {
  policy_set_id    = tfe_policy_set.uploaded.id
  key              = "secret"
  sensitive        = true
  value_wo         = "write-only-${var.step}"
  value_wo_version = var.step + 1
}

resource "tfe_tag_policy_set_exclusion" "sandbox" {
  policy_set_id = tfe_policy_set.from_app.id
  key           = "tier"
  value         = "sandbox"
}

data "tfe_policy_set" "opa" {
  organization = tfe_organization.acme.name
  name         = tfe_policy_set.opa.name
  kind         = "opa"
  overridable  = local.first
}

data "tfe_policy_set" "from_repository" {
  organization = tfe_organization.acme.name
  name         = tfe_policy_set.from_repository.name
}
