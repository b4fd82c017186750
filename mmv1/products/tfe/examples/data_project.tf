resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_project" "platform" {
  name         = "platform"
  organization = tfe_organization.acme.name
  tags         = { unit = "core" }
}

resource "tfe_workspace" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
  project_id   = tfe_project.platform.id
}

data "tfe_project" "example" {
  name         = "platform"
  organization = tfe_organization.acme.name
  depends_on   = [tfe_workspace.app]
}
