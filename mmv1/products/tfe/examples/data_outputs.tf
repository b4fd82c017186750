resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_workspace" "network" {
  name         = "network"
  organization = tfe_organization.acme.name
}

data "tfe_outputs" "example" {
  organization = tfe_organization.acme.name
  workspace    = tfe_workspace.network.name
}
