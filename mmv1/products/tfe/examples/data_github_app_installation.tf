data "tfe_github_app_installation" "example" {
  name = "example"
}
