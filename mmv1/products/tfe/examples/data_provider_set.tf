resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_workspace" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
}

resource "tfe_provider_set" "cloud" {
  organization        = tfe_organization.acme.name
  name                = "cloud"
  provider_source     = "example.com/acme/cloud"
  provider_config_hcl = "provider \"cloud\" { region = \"north\" }"
  workspace_ids       = [tfe_workspace.app.id]
}

data "tfe_provider_set" "example" {
  organization = tfe_organization.acme.name
  name         = tfe_provider_set.cloud.name
}
