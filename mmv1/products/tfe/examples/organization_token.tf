resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_organization_token" "example" {
  organization = tfe_organization.acme.name
  expired_at   = "2099-01-01T00:00:00Z"
}
