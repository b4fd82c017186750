resource "google_container_cluster" "versions" {
  name               = "versions"
  location           = "us-central1-f"
  initial_node_count = 1
  min_master_version = "1.33.5-gke.2100000" # finally "1.34.3-gke.1245000"
  node_version       = "1.33.5-gke.2100000" # finally "1.34.3-gke.1051003"
  release_channel { channel = "STABLE" }    # then "EXTENDED"
  gke_auto_upgrade_config { patch_mode = "ACCELERATED" }
  enable_k8s_beta_apis {
    enabled_apis = ["resource.k8s.io/v1beta1/deviceclasses"] # finally ["resource.k8s.io/v1beta1/deviceclasses", "resource.k8s.io/v1beta1/resourceclaims"]
  }
}

resource "google_container_node_pool" "versions" {
  name       = "main"
  cluster    = google_container_cluster.versions.id
  node_count = 1
  version    = "1.33.5-gke.2100000" # finally "1.34.3-gke.1245000"
}
