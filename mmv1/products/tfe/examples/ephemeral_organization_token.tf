resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

ephemeral "tfe_organization_token" "example" {
  organization = tfe_organization.acme.id
}
