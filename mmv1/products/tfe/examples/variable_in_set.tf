resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_variable_set" "cloud" {
  name         = "cloud-credentials"
  organization = tfe_organization.acme.name
}

resource "tfe_variable" "example" {
  variable_set_id = tfe_variable_set.cloud.id
  category        = "env"
  key             = "API_KEY"
  value           = "first-secret"
  sensitive       = true
}
