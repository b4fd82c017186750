resource "tfe_saml_settings" "example" {
  idp_cert              = "certificate of the identity provider"
  sso_endpoint_url      = "https://login.example.com/sso"
  slo_endpoint_url      = "https://login.example.com/slo"
  authn_requests_signed = true
  certificate           = "certificate of this server"
  private_key           = "key of this server"
}
