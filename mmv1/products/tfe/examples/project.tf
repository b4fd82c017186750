resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_project" "example" {
  name         = "payments"
  organization = tfe_organization.acme.name
  description  = "Everything that moves money"
  tags         = { owner = "payments", tier = "gold" }
}
