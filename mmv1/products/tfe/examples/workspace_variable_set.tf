resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_workspace" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
}

resource "tfe_variable_set" "cloud" {
  name         = "cloud-credentials"
  organization = tfe_organization.acme.name
}

resource "tfe_workspace_variable_set" "example" {
  workspace_id    = tfe_workspace.app.id
  variable_set_id = tfe_variable_set.cloud.id
}
