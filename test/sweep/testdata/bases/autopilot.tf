resource "google_container_cluster" "example" {
  name                = "autopilot"
  location            = "us-central1"
  enable_autopilot    = true
  deletion_protection = false
}
