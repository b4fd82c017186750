resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_organization" "labs" {
  name  = "labs"
  email = "labs@example.com"
}

resource "tfe_organization" "retail" {
  name  = "retail"
  email = "retail@example.com"
}

resource "tfe_organization_module_sharing" "example" {
  organization     = tfe_organization.acme.name
  module_consumers = [tfe_organization.labs.name]
}
