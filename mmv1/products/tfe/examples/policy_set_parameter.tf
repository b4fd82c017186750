resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_policy_set" "baseline" {
  name         = "baseline"
  organization = tfe_organization.acme.name
}

resource "tfe_policy_set_parameter" "example" {
  policy_set_id = tfe_policy_set.baseline.id
  key           = "monthly_budget"
  value         = "1000"
}
