resource "google_container_cluster" "alpha" {
  name                    = "alpha"
  location                = "us-central1-a"
  project                 = "another-project"
  initial_node_count      = 1
  min_master_version      = "1.34" # finally "1.35"
  enable_kubernetes_alpha = true
  enable_tpu              = true
  master_auth {
    client_certificate_config { issue_client_certificate = true }
  }
}
