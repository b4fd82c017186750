resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_project" "platform" {
  name         = "platform"
  organization = tfe_organization.acme.name
}

resource "tfe_oauth_client" "github" {
  name                = "github"
  organization        = tfe_organization.acme.name
  service_provider    = "github"
  api_url             = "https://api.github.com"
  http_url            = "https://github.com"
  oauth_token         = "personal-access-token"
  organization_scoped = false
}

resource "tfe_project_oauth_client" "example" {
  oauth_client_id = tfe_oauth_client.github.id
  project_id      = tfe_project.platform.id
}
