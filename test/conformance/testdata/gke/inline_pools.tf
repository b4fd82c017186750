resource "google_container_cluster" "inline_pools" {
  name     = "inline-pools"
  location = "us-central1"
  node_pool {
    name       = "system"
    node_count = 1 # then 2
    # then add node_locations = ["us-central1-a", "us-central1-b"]
    management {
      auto_repair  = true # then false
      auto_upgrade = false
    }
    node_config {
      machine_type = "e2-standard-2"
      labels       = { role = "system" } # then { role = "base" }
    }
  }
  node_pool {
    name               = "batch"
    initial_node_count = 2
    max_pods_per_node  = 32
    autoscaling {
      min_node_count = 1 # then 0
      max_node_count = 5 # then 9
    }
    upgrade_settings {
      max_surge       = 2 # then 4
      max_unavailable = 1
    }
    node_config {
      spot         = true
      disk_size_gb = 30
    }
  }
  node_pool {
    name = "bare"
  }
}
