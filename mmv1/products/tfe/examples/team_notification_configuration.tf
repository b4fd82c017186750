resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_team" "developers" {
  name         = "developers"
  organization = tfe_organization.acme.name
}

resource "tfe_organization_membership" "lead" {
  email        = "member1@example.com"
  organization = tfe_organization.acme.name
}

resource "tfe_team_notification_configuration" "example" {
  team_id          = tfe_team.developers.id
  name             = "change-requests"
  enabled          = true
  destination_type = "email"
  email_user_ids   = [tfe_organization_membership.lead.user_id]
  triggers         = ["change_request:created"]
}
