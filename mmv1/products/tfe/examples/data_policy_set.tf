resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_workspace" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
}

resource "tfe_policy_set" "baseline" {
  name          = "baseline"
  organization  = tfe_organization.acme.name
  workspace_ids = [tfe_workspace.app.id]
}

data "tfe_policy_set" "example" {
  name         = tfe_policy_set.baseline.name
  organization = tfe_organization.acme.name
}
