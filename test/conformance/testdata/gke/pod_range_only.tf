resource "google_container_cluster" "pod_range_only" {
  name               = "pod-range-only"
  location           = "us-east1-b"
  initial_node_count = 1
  cluster_ipv4_cidr  = "10.100.0.0/14"
}
