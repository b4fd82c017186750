resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

data "tfe_organization" "example" {
  name = tfe_organization.acme.name
}
