resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_workspace" "example" {
  name         = "network"
  organization = tfe_organization.acme.name
  auto_apply   = true
  tag_names    = ["network", "staging"]
  tags         = { owner = "platform" }
}
