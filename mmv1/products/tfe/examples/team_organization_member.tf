resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_team" "developers" {
  name         = "developers"
  organization = tfe_organization.acme.name
}

resource "tfe_organization_membership" "newcomer" {
  email        = "newcomer@example.com"
  organization = tfe_organization.acme.name
}

resource "tfe_team_organization_member" "example" {
  team_id                    = tfe_team.developers.id
  organization_membership_id = tfe_organization_membership.newcomer.id
}
