resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_workspace" "prod" {
  name         = "app-prod"
  organization = tfe_organization.acme.name
  tags         = { environment = "production" }
}

resource "tfe_workspace" "test" {
  name         = "app-test"
  organization = tfe_organization.acme.name
}

data "tfe_workspace_ids" "example" {
  organization = tfe_organization.acme.name
  names        = ["app-*"]
  depends_on   = [tfe_workspace.prod, tfe_workspace.test]

  tag_filters {
    include = { environment = "production" }
  }
}
