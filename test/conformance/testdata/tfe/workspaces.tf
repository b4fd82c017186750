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

resource "tfe_agent_pool" "private" {
  name         = "private"
  organization = tfe_organization.acme.name
}

resource "tfe_ssh_key" "deploy" {
  name           = "deploy"
  organization   = tfe_organization.acme.name
  key_wo         = "write-only-${var.step}"
  key_wo_version = var.step + 1
}

resource "tfe_workspace" "reader" {
  name         = "reader"
  organization = tfe_organization.acme.name
  operations   = local.first
  tag_names    = ["reader"]
  tags         = { tier = "silver" }
}

resource "tfe_workspace" "app" {
  name                          = "app"
  organization                  = tfe_organization.acme.name
  description                   = "Step ${var.step}"
  allow_destroy_plan            = local.first
  assessments_enabled           = !local.first
  auto_apply_run_trigger        = local.first
  queue_all_runs                = !local.first
  speculative_enabled           = local.first
  structured_run_output_enabled = !local.first
  auto_apply                    = local.first
  execution_mode                = local.first ? "agent" : "remote"
  agent_pool_id                 = local.first ? tfe_agent_pool.private.id : null
  auto_destroy_at               = "209${var.step}-01-01T00:00:00Z"
  force_delete                  = true
  global_remote_state           = false
  remote_state_consumer_ids     = local.first ? [tfe_workspace.reader.id] : []
  source_name                   = "Catalog"
  source_url                    = "https://catalog.example.com"
  ssh_key_id                    = local.first ? tfe_ssh_key.deploy.id : null
  terraform_version             = "1.1${var.step}.0"
  working_directory             = "stack${var.step}"
  file_triggers_enabled         = true
  trigger_patterns              = ["modules${var.step}/**"]
  tag_names                     = ["app", "step${var.step}"]
  tags                          = { tier = "gold" }

  vcs_repo {
    identifier         = "acme/app"
    branch             = "release${var.step}"
    ingress_submodules = local.first
    oauth_token_id     = tfe_oauth_client.github.oauth_token_id
  }
}

resource "tfe_workspace" "tagged" {
  name                           = "tagged"
  organization                   = tfe_organization.acme.name
  file_triggers_enabled          = false
  auto_destroy_activity_duration = "${var.step + 1}d"
  ignore_additional_tag_names    = true
  ignore_additional_tags         = true
  tag_names                      = ["app"]
  global_remote_state            = local.first
  hyok_enabled                   = false

  vcs_repo {
    identifier                 = "acme/tagged"
    tags_regex                 = "^v${var.step}"
    github_app_installation_id = data.tfe_github_app_installation.github.id
  }
}

resource "tfe_workspace" "prefixed" {
  name             = "prefixed"
  organization     = tfe_organization.acme.name
  trigger_prefixes = ["shared${var.step}"]
}

data "tfe_workspace" "app" {
  organization = tfe_organization.acme.name
  name         = tfe_workspace.app.name
}

data "tfe_workspace" "tagged" {
  organization = tfe_organization.acme.name
  name         = tfe_workspace.tagged.name
}

data "tfe_workspace_ids" "by_names" {
  organization = tfe_organization.acme.name
  tag_names    = ["app"]
  exclude_tags = ["step0"]
  depends_on   = [tfe_workspace.app, tfe_workspace.tagged]
}

data "tfe_workspace_ids" "by_pairs" {
  organization = tfe_organization.acme.name
  depends_on   = [tfe_workspace.app, tfe_workspace.reader, tfe_workspace.tagged, tfe_workspace.prefixed]

  tag_filters {
    exclude = { tier = "gold" }
  }
}

data "tfe_oauth_client" "by_id" {
  oauth_client_id = tfe_oauth_client.github.id
}

data "tfe_oauth_client" "by_name" {
  organization = tfe_organization.acme.name
  name         = tfe_oauth_client.github.name
}
