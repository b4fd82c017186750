resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_workspace" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
}

resource "tfe_policy_set" "baseline" {
  name         = "baseline"
  organization = tfe_organization.acme.name
  global       = true
}

resource "tfe_workspace_policy_set_exclusion" "example" {
  policy_set_id = tfe_policy_set.baseline.id
  workspace_id  = tfe_workspace.app.id
}
