resource "google_container_cluster" "observability" {
  name               = "observability"
  location           = "us-central1-a"
  initial_node_count = 1
  logging_config {
    enable_components = ["SYSTEM_COMPONENTS", "APISERVER"] # then ["SYSTEM_COMPONENTS", "WORKLOADS", "SCHEDULER"]
  }
  monitoring_config {
    enable_components = ["SYSTEM_COMPONENTS", "POD", "HPA"] # then ["SYSTEM_COMPONENTS"]
    managed_prometheus {
      enabled = true
      auto_monitoring_config { scope = "ALL" } # then "NONE"
    }
    advanced_datapath_observability_config {
      enable_metrics = true  # then false
      enable_relay   = false # then true
    }
  }
  cost_management_config { enabled = true } # then false
  resource_usage_export_config {
    enable_network_egress_metering       = true   # then false
    enable_resource_consumption_metering = false  # then true
    bigquery_destination { dataset_id = "usage" } # then "metering"
  }
  notification_config {
    pubsub {
      enabled = true
      topic   = "projects/plumbline-emulator/topics/gke" # then "projects/plumbline-emulator/topics/upgrades"
      filter {
        event_type = ["UPGRADE_EVENT", "SECURITY_BULLETIN_EVENT"] # then ["UPGRADE_AVAILABLE_EVENT"]
      }
    }
  }
}
