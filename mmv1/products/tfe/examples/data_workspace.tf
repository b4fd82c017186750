resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_workspace" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
  auto_apply   = true
  tags         = { tier = "gold" }
}

data "tfe_workspace" "example" {
  name         = tfe_workspace.app.name
  organization = tfe_organization.acme.name
}
