resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_workspace" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
}

resource "tfe_data_retention_policy" "example" {
  workspace_id = tfe_workspace.app.id

  dont_delete {}
}
