resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_project" "platform" {
  name         = "platform"
  organization = tfe_organization.acme.name
}

resource "tfe_agent_pool" "datacenter" {
  name         = "datacenter"
  organization = tfe_organization.acme.name
}

resource "tfe_project_settings" "example" {
  project_id             = tfe_project.platform.id
  default_execution_mode = "agent"
  default_agent_pool_id  = tfe_agent_pool.datacenter.id
}
