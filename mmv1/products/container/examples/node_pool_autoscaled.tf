resource "google_container_cluster" "main" {
  name                     = "services"
  location                 = "us-central1-a"
  initial_node_count       = 1
  remove_default_node_pool = true
  deletion_protection      = false
}

resource "google_container_node_pool" "example" {
  name     = "general"
  cluster  = google_container_cluster.main.name
  location = google_container_cluster.main.location

  initial_node_count = 1
  autoscaling {
    min_node_count = 1
    max_node_count = 5
  }
  management {
    auto_repair  = true
    auto_upgrade = true
  }
  node_config {
    machine_type = "e2-standard-4"
    labels       = { tier = "general" }
  }
}
