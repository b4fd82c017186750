data "tfe_slug" "example" {
  source_path = path.module
}
