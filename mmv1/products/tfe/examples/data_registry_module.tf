resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

data "tfe_github_app_installation" "github" {
  name = "example"
}

resource "tfe_registry_module" "network" {
  organization = tfe_organization.acme.name

  vcs_repo {
    identifier                 = "acme/terraform-aws-network"
    display_identifier         = "acme/terraform-aws-network"
    github_app_installation_id = data.tfe_github_app_installation.github.id
  }
}

resource "tfe_no_code_module" "network" {
  organization    = tfe_organization.acme.name
  registry_module = tfe_registry_module.network.id
  enabled         = true
}

data "tfe_registry_module" "example" {
  organization    = tfe_organization.acme.name
  name            = "network"
  module_provider = "aws"
  depends_on      = [tfe_no_code_module.network]
}
