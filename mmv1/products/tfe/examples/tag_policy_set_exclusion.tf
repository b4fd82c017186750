resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_policy_set" "baseline" {
  name         = "baseline"
  organization = tfe_organization.acme.name
  global       = true
}

resource "tfe_tag_policy_set_exclusion" "example" {
  policy_set_id = tfe_policy_set.baseline.id
  key           = "sandbox"
}
