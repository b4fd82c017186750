resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_workspace" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
}

resource "tfe_variable" "region" {
  workspace_id = tfe_workspace.app.id
  category     = "terraform"
  key          = "region"
  value        = "eu-west-1"
}

data "tfe_variables" "example" {
  workspace_id = tfe_variable.region.workspace_id
}
