resource "google_container_cluster" "private" {
  name               = "private"
  location           = "us-central1"
  initial_node_count = 1
  network            = "projects/host/global/networks/shared"
  subnetwork         = "https://www.googleapis.com/compute/v1/projects/host/regions/us-central1/subnetworks/nodes"
  ip_allocation_policy {
    cluster_secondary_range_name  = "pods"
    services_secondary_range_name = "services"
  }
  private_cluster_config {
    enable_private_nodes    = true
    enable_private_endpoint = true # then false
    master_ipv4_cidr_block  = "172.16.0.0/28"
    master_global_access_config { enabled = true } # then false
  }
  master_authorized_networks_config {
    gcp_public_cidrs_access_enabled      = false # then true
    private_endpoint_enforcement_enabled = true  # then false
    cidr_blocks {
      cidr_block   = "10.0.0.0/8"
      display_name = "inside" # then "office"
    }
    cidr_blocks {
      cidr_block = "192.168.0.0/16"
    }
  }
  default_snat_status { disabled = true } # then false
}
