resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_organization_membership" "lead" {
  email        = "member1@example.com"
  organization = tfe_organization.acme.name
}

data "tfe_organization_membership" "example" {
  organization = tfe_organization.acme.name
  email        = tfe_organization_membership.lead.email
}
