resource "google_container_cluster" "example" {
  name                = "inline"
  location            = "us-central1-a"
  deletion_protection = false

  node_pool {
    name = "only"
  }
}
