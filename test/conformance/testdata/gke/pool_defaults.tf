resource "google_container_cluster" "pool_defaults" {
  name               = "pool-defaults"
  location           = "us-central1-a"
  initial_node_count = 1
  node_pool_defaults {
    node_config_defaults {
      logging_variant                        = "MAX_THROUGHPUT" # then "DEFAULT"
      insecure_kubelet_readonly_port_enabled = "TRUE"           # then "FALSE"
      gcfs_config { enabled = true }                            # then false
      containerd_config {
        writable_cgroups { enabled = true } # then false
        private_registry_access_config {
          enabled = true
          certificate_authority_domain_config {
            fqdns = ["registry.example"] # then ["registry.example", "mirror.example"]
            gcp_secret_manager_certificate_config { secret_uri = "projects/1/secrets/ca/versions/1" }
          }
        }
      }
    }
  }
}

resource "google_container_node_pool" "pool_defaults" {
  name       = "main"
  cluster    = google_container_cluster.pool_defaults.id
  node_count = 1
}
