resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_organization_default_settings" "acme" {
  organization           = tfe_organization.acme.name
  default_execution_mode = "local"
}

data "tfe_organization_default_settings" "example" {
  organization = tfe_organization_default_settings.acme.organization
}
