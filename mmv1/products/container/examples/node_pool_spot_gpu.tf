resource "google_container_cluster" "main" {
  name                     = "training"
  location                 = "us-central1-a"
  initial_node_count       = 1
  remove_default_node_pool = true
  deletion_protection      = false
}

resource "google_container_node_pool" "example" {
  name    = "gpu"
  cluster = google_container_cluster.main.id

  autoscaling {
    total_max_node_count = 8
  }
  node_config {
    machine_type = "g2-standard-8"
    spot         = true
    oauth_scopes = ["cloud-platform"]

    guest_accelerator {
      type  = "nvidia-l4"
      count = 1
      gpu_driver_installation_config {
        gpu_driver_version = "LATEST"
      }
    }
    taint {
      key    = "workload"
      value  = "training"
      effect = "NO_SCHEDULE"
    }
  }
}
