resource "google_container_cluster" "telemetry_services" {
  name               = "telemetry-services"
  location           = "us-central1-a"
  initial_node_count = 1
  logging_service    = "none" # then "logging.googleapis.com/kubernetes"
  monitoring_service = "none" # then "monitoring.googleapis.com/kubernetes"
}
