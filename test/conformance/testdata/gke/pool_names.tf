resource "google_container_cluster" "pool_names" {
  name                     = "pool-names"
  location                 = "us-central1-a"
  initial_node_count       = 1
  remove_default_node_pool = false # finally true
}

resource "google_container_node_pool" "prefixed" {
  name_prefix = "web-"
  cluster     = google_container_cluster.pool_names.id
  node_count  = 1 # then 2
}
