resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_agent_pool" "private" {
  name         = "private-network"
  organization = tfe_organization.acme.name
}

resource "tfe_workspace" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
}

resource "tfe_workspace" "monitoring" {
  name         = "monitoring"
  organization = tfe_organization.acme.name
}

resource "tfe_workspace_settings" "example" {
  workspace_id              = tfe_workspace.app.id
  execution_mode            = "agent"
  agent_pool_id             = tfe_agent_pool.private.id
  remote_state_consumer_ids = [tfe_workspace.monitoring.id]
}
