resource "tfe_saml_settings" "site" {
  idp_cert         = "certificate of the identity provider"
  sso_endpoint_url = "https://login.example.com/sso"
  slo_endpoint_url = "https://login.example.com/slo"
}

resource "tfe_scim_settings" "site" {
  depends_on = [tfe_saml_settings.site]
}

resource "tfe_scim_token" "example" {
  description = "Identity provider"
  depends_on  = [tfe_scim_settings.site]
}
