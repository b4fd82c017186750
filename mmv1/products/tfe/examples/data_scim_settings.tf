data "tfe_scim_settings" "example" {}
