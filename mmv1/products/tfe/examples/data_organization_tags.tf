resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_workspace" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
  tag_names    = ["prod"]
}

data "tfe_organization_tags" "example" {
  organization = tfe_workspace.app.organization
}
