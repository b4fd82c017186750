resource "tfe_organization" "example" {
  name                    = "acme"
  email                   = "admin@example.com"
  session_timeout_minutes = 60
}
