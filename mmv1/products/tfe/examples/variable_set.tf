resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_workspace" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
}

resource "tfe_variable_set" "example" {
  name          = "cloud-credentials"
  organization  = tfe_organization.acme.name
  workspace_ids = [tfe_workspace.app.id]
}
