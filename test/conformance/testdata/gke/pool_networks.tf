resource "google_container_cluster" "pool_networks" {
  name                    = "pool-networks"
  location                = "us-central1-a"
  initial_node_count      = 1
  datapath_provider       = "ADVANCED_DATAPATH"
  enable_multi_networking = true
}

resource "google_container_node_pool" "own_range" {
  name       = "own-range"
  cluster    = google_container_cluster.pool_networks.id
  node_count = 1
  network_config {
    create_pod_range     = true
    pod_range            = "own"
    pod_ipv4_cidr_block  = "10.64.0.0/20"
    enable_private_nodes = true # then false
    pod_cidr_overprovision_config { disabled = true }
    network_performance_config { total_egress_bandwidth_tier = "TIER_1" } # then "TIER_UNSPECIFIED"
  }
}

resource "google_container_node_pool" "several_networks" {
  name       = "several-networks"
  cluster    = google_container_cluster.pool_networks.id
  node_count = 1
  network_config {
    subnetwork = "projects/plumbline-emulator/regions/us-central1/subnetworks/second"
    additional_node_network_configs {
      network    = "storage"
      subnetwork = "storage-central"
    }
    additional_pod_network_configs {
      subnetwork          = "storage-central"
      secondary_pod_range = "storage-pods"
      max_pods_per_node   = 16
    }
  }
}

resource "google_container_node_pool" "profiled" {
  name    = "profiled"
  cluster = google_container_cluster.pool_networks.id
  network_config { accelerator_network_profile = "auto" }
}
