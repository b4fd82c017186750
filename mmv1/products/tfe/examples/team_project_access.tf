resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_team" "developers" {
  name         = "developers"
  organization = tfe_organization.acme.name
}

resource "tfe_project" "platform" {
  name         = "platform"
  organization = tfe_organization.acme.name
}

resource "tfe_team_project_access" "example" {
  team_id    = tfe_team.developers.id
  project_id = tfe_project.platform.id
  access     = "custom"

  project_access {
    teams = "read"
  }

  workspace_access {
    runs      = "apply"
    variables = "write"
    create    = true
  }
}
