resource "tfe_opa_version" "example" {
  version = "1.4.2-acme"
  url     = "https://tools.example.com/opa.zip"
  sha     = sha256("the file")
}
