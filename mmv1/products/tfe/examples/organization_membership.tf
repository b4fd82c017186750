resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_organization_membership" "example" {
  email        = "member1@example.com"
  organization = tfe_organization.acme.name
}
