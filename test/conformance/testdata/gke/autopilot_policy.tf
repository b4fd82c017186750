resource "google_container_cluster" "autopilot_policy" {
  name               = "autopilot-policy"
  location           = "us-central1-a"
  initial_node_count = 1
  autopilot_cluster_policy_config {
    no_standard_node_pools  = true  # then false
    no_system_impersonation = false # then true
    no_system_mutation      = true
    no_unsafe_webhooks      = true # then false
  }
}
