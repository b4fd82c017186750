resource "google_container_cluster" "minimal" {
  name               = "minimal"
  location           = "us-central1-a"
  initial_node_count = 1
}
