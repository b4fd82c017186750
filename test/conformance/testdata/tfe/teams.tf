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

resource "tfe_team" "platform" {
  name                          = "platform"
  organization                  = tfe_organization.acme.name
  allow_member_token_management = !local.first
  sso_team_id                   = "sso-${var.step}"

  organization_access {
    manage_agent_pools         = local.first
    delegate_policy_overrides  = !local.first
    manage_modules             = local.first
    manage_policies            = !local.first
    manage_policy_overrides    = local.first
    manage_providers           = !local.first
    manage_run_tasks           = local.first
    manage_vcs_settings        = !local.first
    access_secret_teams        = local.first
    manage_membership          = local.first
    manage_organization_access = local.first
    manage_teams               = local.first
    manage_projects            = local.first
    manage_workspaces          = local.first
    read_projects              = local.first
    read_workspaces            = local.first
  }
}

resource "tfe_team" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
}

resource "tfe_team_access" "app" {
  team_id      = tfe_team.app.id
  workspace_id = tfe_workspace.app.id

  permissions {
    runs              = local.first ? "apply" : "read"
    variables         = "write"
    state_versions    = "read-outputs"
    sentinel_mocks    = "none"
    policy_overrides  = local.first
    workspace_locking = !local.first
    run_tasks         = local.first
  }
}

resource "tfe_team_project_access" "core" {
  team_id    = tfe_team.app.id
  project_id = tfe_project.core.id
  access     = "custom"

  project_access {
    settings      = local.first ? "update" : "read"
    teams         = "read"
    variable_sets = local.first ? "write" : "none"
  }

  workspace_access {
    runs             = "apply"
    variables        = "write"
    sentinel_mocks   = local.first ? "read" : "none"
    state_versions   = local.first ? "write" : "read"
    create           = local.first
    delete           = !local.first
    locking          = local.first
    move             = !local.first
    policy_overrides = local.first
    run_tasks        = !local.first
  }
}

data "tfe_team_access" "app" {
  team_id      = tfe_team_access.app.team_id
  workspace_id = tfe_workspace.app.id
}

data "tfe_team_project_access" "core" {
  team_id    = tfe_team_project_access.core.team_id
  project_id = tfe_project.core.id
}

data "tfe_team" "platform" {
  organization = tfe_organization.acme.name
  name         = tfe_team.platform.name
}

resource "tfe_organization_membership" "lead" {
  organization = tfe_organization.acme.name
  email        = "member1@example.com"
}

data "tfe_organization_membership" "by_id" {
  organization               = tfe_organization.acme.name
  organization_membership_id = tfe_organization_membership.lead.id
}

data "tfe_organization_membership" "by_username" {
  organization = tfe_organization.acme.name
  username     = tfe_organization_membership.lead.username
}
