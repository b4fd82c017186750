data "tfe_admin_smtp_settings" "example" {}
