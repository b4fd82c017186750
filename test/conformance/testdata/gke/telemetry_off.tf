resource "google_container_cluster" "telemetry_off" {
  name               = "telemetry-off"
  location           = "us-central1-a"
  initial_node_count = 1
  logging_config {
    enable_components = [] # then ["SYSTEM_COMPONENTS"]
  }
  monitoring_config {
    enable_components = ["SYSTEM_COMPONENTS"]
    managed_prometheus { enabled = false } # then true
  }
}
