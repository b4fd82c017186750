resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_registry_provider" "example" {
  organization = tfe_organization.acme.name
  name         = "inventory"
}
