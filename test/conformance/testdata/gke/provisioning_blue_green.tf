resource "google_container_cluster" "provisioning_blue_green" {
  name               = "provisioning-blue-green"
  location           = "us-central1-a"
  initial_node_count = 1
  cluster_autoscaling {
    enabled = true
    resource_limits {
      resource_type = "cpu"
      maximum       = 8
    }
    resource_limits {
      resource_type = "memory"
      maximum       = 32
    }
    auto_provisioning_defaults {
      upgrade_settings {
        strategy = "BLUE_GREEN"
        blue_green_settings {
          node_pool_soak_duration = "600s" # then "900s"
          standard_rollout_policy {
            batch_percentage    = 0.25  # then 0.5
            batch_soak_duration = "30s" # then "60s"
          }
        }
      }
    }
  }
}

resource "google_container_cluster" "provisioning_by_count" {
  name               = "provisioning-by-count"
  location           = "us-central1-a"
  initial_node_count = 1
  cluster_autoscaling {
    enabled = true
    resource_limits {
      resource_type = "cpu"
      maximum       = 8
    }
    auto_provisioning_defaults {
      upgrade_settings {
        strategy = "BLUE_GREEN"
        blue_green_settings {
          standard_rollout_policy { batch_node_count = 2 } # then 3
        }
      }
    }
  }
}
