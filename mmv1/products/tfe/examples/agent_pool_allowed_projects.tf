resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_agent_pool" "datacenter" {
  name                = "datacenter"
  organization        = tfe_organization.acme.name
  organization_scoped = false
}

resource "tfe_project" "platform" {
  name         = "platform"
  organization = tfe_organization.acme.name
}

resource "tfe_project" "billing" {
  name         = "billing"
  organization = tfe_organization.acme.name
}

resource "tfe_agent_pool_allowed_projects" "example" {
  agent_pool_id       = tfe_agent_pool.datacenter.id
  allowed_project_ids = [tfe_project.platform.id, tfe_project.billing.id]
}
