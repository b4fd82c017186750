resource "tfe_terraform_version" "example" {
  version = "1.11.4-acme"
  url     = "https://tools.example.com/terraform.zip"
  sha     = sha256("the file")
}
