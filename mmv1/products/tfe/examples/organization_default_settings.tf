resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_agent_pool" "private" {
  name         = "private-network"
  organization = tfe_organization.acme.name
}

resource "tfe_organization_default_settings" "example" {
  organization           = tfe_organization.acme.name
  default_execution_mode = "agent"
  default_agent_pool_id  = tfe_agent_pool.private.id
}
