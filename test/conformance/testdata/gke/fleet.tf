resource "google_container_cluster" "fleet" {
  name               = "fleet"
  location           = "us-central1-a"
  initial_node_count = 1
  fleet {
    project         = "fleet-host"
    membership_type = "LIGHTWEIGHT"
  }
  enterprise_config { desired_tier = "ENTERPRISE" } # then "STANDARD"
}
