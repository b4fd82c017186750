resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_team" "example" {
  name         = "platform"
  organization = tfe_organization.acme.name
  visibility   = "organization"

  organization_access {
    read_workspaces   = true
    manage_workspaces = true
  }
}
