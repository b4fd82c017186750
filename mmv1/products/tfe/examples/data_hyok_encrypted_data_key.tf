data "tfe_hyok_encrypted_data_key" "example" {
  id = "dek-0000000000000001"
}
