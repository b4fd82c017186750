resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_oauth_client" "example" {
  name             = "github"
  organization     = tfe_organization.acme.name
  service_provider = "github"
  api_url          = "https://api.github.com"
  http_url         = "https://github.com"
  oauth_token      = "personal-access-token"
}
