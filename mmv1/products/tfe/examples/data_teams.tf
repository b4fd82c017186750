resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_team" "developers" {
  name         = "developers"
  organization = tfe_organization.acme.name
}

data "tfe_teams" "example" {
  organization = tfe_team.developers.organization
}
