resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_data_retention_policy" "example" {
  organization = tfe_organization.acme.name

  delete_older_than {
    days = 90
  }
}
