variable "step" { default = 0 }

locals {
  first = var.step == 0
}

resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_workspace" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
}

resource "tfe_project" "core" {
  name         = "core"
  organization = tfe_organization.acme.name
}

resource "tfe_team" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
}

resource "tfe_organization_membership" "lead" {
  organization = tfe_organization.acme.name
  email        = "member1@example.com"
}

resource "tfe_notification_configuration" "email" {
  workspace_id     = tfe_workspace.app.id
  enabled          = local.first
  triggers         = ["run:errored"]
  name             = "email"
  destination_type = "email"
  email_addresses  = ["ops${var.step}@example.com"]
  email_user_ids   = [tfe_organization_membership.lead.user_id]
}

resource "tfe_notification_configuration" "signed" {
  workspace_id     = tfe_workspace.app.id
  enabled          = local.first
  triggers         = ["run:errored"]
  name             = "signed"
  destination_type = "generic"
  url              = "https://hooks.example.com/${var.step}"
  token            = "signing-token-${var.step}"
}

resource "tfe_notification_configuration" "write_only" {
  workspace_id     = tfe_workspace.app.id
  enabled          = local.first
  triggers         = ["run:errored"]
  name             = "write-only"
  destination_type = "generic"
  token_wo         = "write-only-${var.step}"
  token_wo_version = var.step + 1
  url_wo           = "https://hooks.example.com/${var.step}"
  url_wo_version   = var.step + 1
}

resource "tfe_project_notification_configuration" "signed" {
  project_id       = tfe_project.core.id
  enabled          = local.first
  triggers         = ["run:errored"]
  name             = "signed"
  destination_type = "generic"
  url              = "https://hooks.example.com/${var.step}"
  token            = "signing-token-${var.step}"
}

resource "tfe_project_notification_configuration" "write_only" {
  project_id       = tfe_project.core.id
  enabled          = local.first
  triggers         = ["run:errored"]
  name             = "write-only"
  destination_type = "generic"
  token_wo         = "write-only-${var.step}"
  token_wo_version = var.step + 1
  url              = "https://hooks.example.com"
}

resource "tfe_team_notification_configuration" "email" {
  team_id          = tfe_team.app.id
  enabled          = local.first
  triggers         = ["change_request:created"]
  name             = "email"
  destination_type = "email"
  email_addresses  = ["ops${var.step}@example.com"]
  email_user_ids   = [tfe_organization_membership.lead.user_id]
}

resource "tfe_team_notification_configuration" "signed" {
  team_id          = tfe_team.app.id
  enabled          = local.first
  triggers         = ["change_request:created"]
  name             = "signed"
  destination_type = "generic"
  url              = "https://hooks.example.com/${var.step}"
  token            = "signing-token-${var.step}"
}

resource "tfe_team_notification_configuration" "write_only" {
  team_id          = tfe_team.app.id
  enabled          = local.first
  triggers         = ["change_request:created"]
  name             = "write-only"
  destination_type = "generic"
  token_wo         = "write-only-${var.step}"
  token_wo_version = var.step + 1
  url              = "https://hooks.example.com"
}
