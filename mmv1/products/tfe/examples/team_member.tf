resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_team" "developers" {
  name         = "developers"
  organization = tfe_organization.acme.name
}

resource "tfe_organization_membership" "first" {
  email        = "member1@example.com"
  organization = tfe_organization.acme.name
}

resource "tfe_team_member" "example" {
  team_id  = tfe_team.developers.id
  username = tfe_organization_membership.first.username
}
