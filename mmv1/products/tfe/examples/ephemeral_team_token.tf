resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_team" "developers" {
  name         = "developers"
  organization = tfe_organization.acme.name
}

ephemeral "tfe_team_token" "example" {
  team_id = tfe_team.developers.id
}
