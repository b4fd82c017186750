resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_project" "platform" {
  name         = "platform"
  organization = tfe_organization.acme.name
}

resource "tfe_variable_set" "cloud" {
  name         = "cloud-credentials"
  organization = tfe_organization.acme.name
}

resource "tfe_project_variable_set" "example" {
  variable_set_id = tfe_variable_set.cloud.id
  project_id      = tfe_project.platform.id
}
