resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

data "tfe_organizations" "example" {
  depends_on = [tfe_organization.acme]
}
