resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_agent_pool" "example" {
  name         = "private-network"
  organization = tfe_organization.acme.name
}
