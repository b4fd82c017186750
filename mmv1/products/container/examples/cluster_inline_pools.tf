resource "google_container_cluster" "example" {
  name                = "inline"
  location            = "us-central1-a"
  deletion_protection = false

  node_pool {
    name       = "system"
    node_count = 2
  }

  node_pool {
    name = "batch"
    autoscaling {
      max_node_count = 20
    }
    node_config {
      machine_type = "n2-standard-8"
      spot         = true
    }
  }
}
