data "tfe_saml_settings" "example" {}
