resource "google_container_cluster" "autopilot_private" {
  name             = "autopilot-private"
  location         = "us-east1"
  enable_autopilot = true
  network          = "shared"
  subnetwork       = "east"
  ip_allocation_policy {}
  private_cluster_config {
    enable_private_nodes = true
  }
  master_authorized_networks_config {
    cidr_blocks {
      cidr_block = "198.51.100.0/24" # then "198.51.100.0/25"
    }
  }
  dns_config {
    cluster_dns                   = "CLOUD_DNS"
    cluster_dns_scope             = "CLUSTER_SCOPE"
    cluster_dns_domain            = "cluster.local"
    additive_vpc_scope_dns_domain = "east.example"
  }
}
