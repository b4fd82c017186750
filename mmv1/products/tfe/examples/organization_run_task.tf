resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_organization_run_task" "example" {
  organization = tfe_organization.acme.name
  name         = "scanner"
  url          = "https://scanner.example.com"
  hmac_key     = "first-key"
}
