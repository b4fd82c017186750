resource "google_container_cluster" "routes" {
  name               = "routes"
  location           = "us-east1-b"
  initial_node_count = 1
  networking_mode    = "ROUTES"
  cluster_ipv4_cidr  = "10.96.0.0/14"
  enable_legacy_abac = true # then false
  network_policy {
    enabled  = true     # then false
    provider = "CALICO" # then null
  }
  addons_config {
    network_policy_config { disabled = false }
  }
}
