resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

data "tfe_github_app_installation" "github" {
  name = "example"
}

resource "tfe_registry_module" "example" {
  organization = tfe_organization.acme.name

  vcs_repo {
    identifier                 = "acme/terraform-aws-network"
    display_identifier         = "acme/terraform-aws-network"
    github_app_installation_id = data.tfe_github_app_installation.github.id
  }
}
