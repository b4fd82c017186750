resource "google_container_cluster" "zones" {
  name               = "zones"
  location           = "us-central1-a"
  initial_node_count = 1
  node_locations     = ["us-central1-b", "us-central1-c"] # then ["us-central1-c", "us-central1-f"]
}

resource "google_container_cluster" "zones_regional" {
  name               = "zones-regional"
  location           = "europe-west1"
  initial_node_count = 1
  node_locations     = ["europe-west1-d"] # then ["europe-west1-d", "europe-west1-b"]
}
