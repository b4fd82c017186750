# The sweep creates this cluster through the API.
resource "google_container_node_pool" "example" {
  name     = "pool"
  cluster  = "bare-PROBE"
  location = "us-central1-a"
}
