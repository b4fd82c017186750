resource "google_container_cluster" "private_subnetwork" {
  name               = "private-subnetwork"
  location           = "us-west1-a"
  initial_node_count = 1
  private_cluster_config {
    enable_private_nodes        = true # then false
    private_endpoint_subnetwork = "projects/plumbline-emulator/regions/us-west1/subnetworks/control"
  }
}
