resource "google_container_cluster" "shared" {
  name                = "shared"
  location            = "us-central1-a"
  initial_node_count  = 2
  deletion_protection = false
}

data "google_container_cluster" "example" {
  name     = google_container_cluster.shared.name
  location = google_container_cluster.shared.location
}
