data "tfe_ip_ranges" "example" {}
