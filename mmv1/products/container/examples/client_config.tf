data "google_client_config" "example" {}
