resource "tfe_organization" "acme" {
  name           = "acme"
  email          = "admin@example.com"
  stacks_enabled = true
}

data "tfe_github_app_installation" "github" {
  name = "example"
}

resource "tfe_stack" "example" {
  project_id = tfe_organization.acme.default_project_id
  name       = "network"

  vcs_repo {
    identifier                 = "acme/network"
    github_app_installation_id = data.tfe_github_app_installation.github.id
  }
}
