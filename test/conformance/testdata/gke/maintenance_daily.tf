resource "google_container_cluster" "maintenance_daily" {
  name               = "maintenance-daily"
  location           = "us-central1-a"
  initial_node_count = 1
  maintenance_policy {
    daily_maintenance_window { start_time = "03:00" } # then "22:30"
    disruption_budget {
      minor_version_disruption_interval = "2592000s" # then "5184000s"
      patch_version_disruption_interval = "604800s"
    }
  }
}
