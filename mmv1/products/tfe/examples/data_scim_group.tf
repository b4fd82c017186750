data "tfe_scim_group" "example" {
  name = "Engineering"
}
