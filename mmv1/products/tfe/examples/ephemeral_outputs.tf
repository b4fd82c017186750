resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_workspace" "network" {
  name         = "network"
  organization = tfe_organization.acme.name
}

# Terraform opens it as soon as its arguments are known. The ID delays that until the first apply.
ephemeral "tfe_outputs" "example" {
  organization = tfe_organization.acme.id
  workspace    = tfe_workspace.network.name
}
