resource "google_container_cluster" "empty_blocks" {
  name               = "empty-blocks"
  location           = "us-central1-a"
  initial_node_count = 1
  cluster_autoscaling {}
  ip_allocation_policy {}
  master_authorized_networks_config {}
  node_config {}
  workload_identity_config {}
}

resource "google_container_node_pool" "empty_blocks" {
  name    = "main"
  cluster = google_container_cluster.empty_blocks.id
  management {}
  network_config {}
  node_config {}
}
