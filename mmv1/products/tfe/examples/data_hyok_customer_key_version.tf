data "tfe_hyok_customer_key_version" "example" {
  id = "keyv-0000000000000001"
}
