resource "google_container_cluster" "example" {
  name                = "private"
  location            = "us-central1"
  deletion_protection = false
  resource_labels     = { team = "platform" }

  # Pools are separate resources.
  initial_node_count       = 1
  remove_default_node_pool = true

  datapath_provider = "ADVANCED_DATAPATH"
  ip_allocation_policy {
    cluster_ipv4_cidr_block = "10.64.0.0/16"
  }
  private_cluster_config {
    enable_private_nodes   = true
    master_ipv4_cidr_block = "172.16.0.0/28"
  }
  master_authorized_networks_config {
    cidr_blocks {
      cidr_block   = "203.0.113.0/24"
      display_name = "office"
    }
  }

  release_channel {
    channel = "REGULAR"
  }
  maintenance_policy {
    recurring_window {
      start_time = "2026-01-03T02:00:00Z"
      end_time   = "2026-01-03T10:00:00Z"
      recurrence = "FREQ=WEEKLY;BYDAY=SA,SU"
    }
  }
}
