resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_org_max_token_ttl_policy" "acme" {
  organization       = tfe_organization.acme.name
  team_token_max_ttl = "30d"
}

data "tfe_org_max_token_ttl_policy" "example" {
  organization = tfe_org_max_token_ttl_policy.acme.organization
}
