resource "google_container_cluster" "ranges" {
  name                      = "ranges"
  location                  = "us-east1-c"
  initial_node_count        = 1
  networking_mode           = "VPC_NATIVE"
  default_max_pods_per_node = 64
  ip_allocation_policy {
    cluster_ipv4_cidr_block  = "/16"
    services_ipv4_cidr_block = "10.200.0.0/22"
    pod_cidr_overprovision_config { disabled = true }
    network_tier_config { network_tier = "NETWORK_TIER_STANDARD" } # then "NETWORK_TIER_PREMIUM"
    auto_ipam_config { enabled = true }                            # then false
    additional_pod_ranges_config {
      pod_range_names = ["more", "most"] # then ["more", "other"]
    }
    additional_ip_ranges_config {
      subnetwork           = "projects/plumbline-emulator/regions/us-east1/subnetworks/second"
      pod_ipv4_range_names = ["second-pods"] # then ["second-pods", "spare"]
      status               = "ACTIVE"        # then "DRAINING"
    }
  }
}
