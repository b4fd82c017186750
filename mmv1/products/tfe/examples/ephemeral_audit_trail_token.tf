resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

ephemeral "tfe_audit_trail_token" "example" {
  organization = tfe_organization.acme.id
}
