resource "tfe_organization" "acme" {
  name           = "acme"
  email          = "admin@example.com"
  stacks_enabled = true
}

resource "tfe_stack" "network" {
  project_id = tfe_organization.acme.default_project_id
  name       = "network"
}

resource "tfe_variable_set" "cloud" {
  name         = "cloud"
  organization = tfe_organization.acme.name
}

resource "tfe_stack_variable_set" "example" {
  stack_id        = tfe_stack.network.id
  variable_set_id = tfe_variable_set.cloud.id
}
