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
    branch                     = "main"
  }

  test_config {
    tests_enabled = true
  }
}

resource "tfe_test_variable" "example" {
  organization    = tfe_organization.acme.name
  module_name     = tfe_registry_module.network.name
  module_provider = tfe_registry_module.network.module_provider
  category        = "env"
  key             = "AWS_REGION"
  value           = "us-east-1"
}
