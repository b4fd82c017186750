resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_team" "developers" {
  name         = "developers"
  organization = tfe_organization.acme.name
}

resource "tfe_saml_settings" "site" {
  idp_cert         = "certificate of the identity provider"
  sso_endpoint_url = "https://login.example.com/sso"
  slo_endpoint_url = "https://login.example.com/slo"
}

resource "tfe_scim_settings" "site" {
  depends_on = [tfe_saml_settings.site]
}

data "tfe_scim_group" "engineering" {
  name = "engineering"
}

resource "tfe_scim_group_mapping" "example" {
  team_id       = tfe_team.developers.id
  scim_group_id = data.tfe_scim_group.engineering.id
  depends_on    = [tfe_scim_settings.site]
}
