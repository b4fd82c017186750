resource "tfe_saml_settings" "site" {
  idp_cert         = "certificate of the identity provider"
  sso_endpoint_url = "https://login.example.com/sso"
  slo_endpoint_url = "https://login.example.com/slo"
}

resource "tfe_scim_settings" "site" {
  depends_on = [tfe_saml_settings.site]
}

resource "tfe_scim_token" "provisioning" {
  description = "Identity provider"
  expired_at  = "2099-01-01T00:00:00Z"
  depends_on  = [tfe_scim_settings.site]
}

data "tfe_scim_token" "example" {
  id = tfe_scim_token.provisioning.id
}
