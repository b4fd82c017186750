resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_team" "ci" {
  name         = "ci"
  organization = tfe_organization.acme.name
}

ephemeral "tfe_audit_trail_token" "short" {
  organization = tfe_organization.acme.id
  expired_at   = "2099-01-01T00:00:00Z"
}

ephemeral "tfe_organization_token" "short" {
  organization = tfe_organization.acme.id
  expired_at   = "2099-01-01T00:00:00Z"
}

ephemeral "tfe_team_token" "short" {
  team_id    = tfe_team.ci.id
  expired_at = "2099-01-01T00:00:00Z"
}
