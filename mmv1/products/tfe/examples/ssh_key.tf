resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_ssh_key" "example" {
  name         = "modules"
  organization = tfe_organization.acme.name
  key          = "text of the private key"
}
