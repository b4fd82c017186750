resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_organization_membership" "newcomer" {
  email        = "newcomer@example.com"
  organization = tfe_organization.acme.name
}

data "tfe_organization_members" "example" {
  organization = tfe_organization_membership.newcomer.organization
}
