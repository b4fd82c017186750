resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_vault_oidc_configuration" "example" {
  organization = tfe_organization.acme.name
  address      = "https://vault.example.com:8200"
  role_name    = "terraform"
  namespace    = "admin"
}
