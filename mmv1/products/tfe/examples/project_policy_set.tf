resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_project" "platform" {
  name         = "platform"
  organization = tfe_organization.acme.name
}

resource "tfe_policy_set" "baseline" {
  name         = "baseline"
  organization = tfe_organization.acme.name
}

resource "tfe_project_policy_set" "example" {
  policy_set_id = tfe_policy_set.baseline.id
  project_id    = tfe_project.platform.id
}
