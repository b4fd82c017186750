resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_agent_pool" "datacenter" {
  name                = "datacenter"
  organization        = tfe_organization.acme.name
  organization_scoped = false
}

resource "tfe_workspace" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
}

resource "tfe_workspace" "billing" {
  name         = "billing"
  organization = tfe_organization.acme.name
}

resource "tfe_agent_pool_excluded_workspaces" "example" {
  agent_pool_id          = tfe_agent_pool.datacenter.id
  excluded_workspace_ids = [tfe_workspace.app.id, tfe_workspace.billing.id]
}
