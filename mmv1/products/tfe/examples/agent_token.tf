resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_agent_pool" "private" {
  name         = "private-network"
  organization = tfe_organization.acme.name
}

resource "tfe_agent_token" "example" {
  agent_pool_id = tfe_agent_pool.private.id
  description   = "Agents in the data center"
}
