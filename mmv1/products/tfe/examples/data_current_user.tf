data "tfe_current_user" "example" {}
