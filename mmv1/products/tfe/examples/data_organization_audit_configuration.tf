resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

data "tfe_organization_audit_configuration" "example" {
  organization = tfe_organization.acme.name
}
