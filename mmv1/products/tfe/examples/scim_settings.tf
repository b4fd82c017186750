resource "tfe_saml_settings" "site" {
  idp_cert         = "certificate of the identity provider"
  sso_endpoint_url = "https://login.example.com/sso"
  slo_endpoint_url = "https://login.example.com/slo"
}

data "tfe_scim_group" "operations" {
  name = "operations"
}

resource "tfe_scim_settings" "example" {
  site_admin_group_scim_id = data.tfe_scim_group.operations.id
  depends_on               = [tfe_saml_settings.site]
}
