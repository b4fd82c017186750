resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

data "tfe_team" "example" {
  name         = "owners"
  organization = tfe_organization.acme.name
}
