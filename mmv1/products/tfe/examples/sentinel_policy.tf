resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_sentinel_policy" "example" {
  name         = "always-pass"
  organization = tfe_organization.acme.name
  policy       = "main = rule { true }"
}
