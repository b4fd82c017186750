resource "tfe_sentinel_version" "example" {
  version = "0.40.0-acme"
  url     = "https://tools.example.com/sentinel.zip"
  sha     = sha256("the file")
}
