resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_policy_set" "baseline" {
  name         = "baseline"
  organization = tfe_organization.acme.name
}

resource "tfe_tag_policy_set" "example" {
  policy_set_id = tfe_policy_set.baseline.id
  key           = "environment"
  value         = "production"
}
