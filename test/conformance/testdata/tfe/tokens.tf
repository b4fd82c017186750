resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_team" "ci" {
  name         = "ci"
  organization = tfe_organization.acme.name
}

resource "tfe_audit_trail_token" "acme" {
  organization     = tfe_organization.acme.name
  force_regenerate = true
  expired_at       = "2099-01-01T00:00:00Z"
}

resource "tfe_organization_token" "acme" {
  organization     = tfe_organization.acme.name
  force_regenerate = true
}

resource "tfe_team_token" "ci" {
  team_id          = tfe_team.ci.id
  force_regenerate = true
}
