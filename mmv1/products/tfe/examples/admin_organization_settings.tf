resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_organization" "labs" {
  name  = "labs"
  email = "labs@example.com"
}

resource "tfe_admin_organization_settings" "example" {
  organization                          = tfe_organization.acme.name
  workspace_limit                       = 20
  module_sharing_consumer_organizations = [tfe_organization.labs.name]
}
