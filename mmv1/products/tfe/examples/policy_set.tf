resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_workspace" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
}

resource "tfe_policy" "pass" {
  name         = "always-pass"
  organization = tfe_organization.acme.name
  policy       = "main = rule { true }"
}

resource "tfe_policy_set" "example" {
  name          = "baseline"
  organization  = tfe_organization.acme.name
  policy_ids    = [tfe_policy.pass.id]
  workspace_ids = [tfe_workspace.app.id]
}
