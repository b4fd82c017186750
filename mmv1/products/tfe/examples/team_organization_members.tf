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

resource "tfe_organization_membership" "second" {
  email        = "newcomer@example.com"
  organization = tfe_organization.acme.name
}

resource "tfe_team_organization_members" "example" {
  team_id                     = tfe_team.developers.id
  organization_membership_ids = [tfe_organization_membership.first.id, tfe_organization_membership.second.id]
}
