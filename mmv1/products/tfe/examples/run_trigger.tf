resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_workspace" "network" {
  name         = "network"
  organization = tfe_organization.acme.name
}

resource "tfe_workspace" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
}

resource "tfe_run_trigger" "example" {
  workspace_id  = tfe_workspace.app.id
  sourceable_id = tfe_workspace.network.id
}
