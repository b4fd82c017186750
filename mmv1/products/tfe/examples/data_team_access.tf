resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_team" "developers" {
  name         = "developers"
  organization = tfe_organization.acme.name
}

resource "tfe_workspace" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
}

resource "tfe_team_access" "app" {
  team_id      = tfe_team.developers.id
  workspace_id = tfe_workspace.app.id

  permissions {
    runs              = "plan"
    variables         = "read"
    state_versions    = "read-outputs"
    sentinel_mocks    = "none"
    workspace_locking = false
    run_tasks         = false
  }
}

data "tfe_team_access" "example" {
  team_id      = tfe_team_access.app.team_id
  workspace_id = tfe_team_access.app.workspace_id
}
