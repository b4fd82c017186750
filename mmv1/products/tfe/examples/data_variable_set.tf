resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_workspace" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
}

resource "tfe_variable_set" "cloud" {
  name          = "cloud-credentials"
  organization  = tfe_organization.acme.name
  priority      = true
  workspace_ids = [tfe_workspace.app.id]
}

data "tfe_variable_set" "example" {
  name         = tfe_variable_set.cloud.name
  organization = tfe_organization.acme.name
}
