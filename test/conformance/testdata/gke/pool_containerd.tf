resource "google_container_cluster" "pool_containerd" {
  name                     = "pool-containerd"
  location                 = "us-central1-a"
  initial_node_count       = 1
  remove_default_node_pool = true
}

resource "google_container_node_pool" "pool_containerd" {
  name    = "main"
  cluster = google_container_cluster.pool_containerd.id
  node_config {
    containerd_config {
      writable_cgroups { enabled = true } # then false
      private_registry_access_config {
        enabled = true
        certificate_authority_domain_config {
          fqdns = ["registry.example", "10.0.0.5:5000"]
          gcp_secret_manager_certificate_config { secret_uri = "projects/1/secrets/ca/versions/1" } # then "projects/1/secrets/ca/versions/2"
        }
      }
      registry_hosts {
        server = "registry.example"
        hosts {
          host          = "https://mirror.example"                            # then "https://cache.example"
          capabilities  = ["HOST_CAPABILITY_PULL", "HOST_CAPABILITY_RESOLVE"] # then ["HOST_CAPABILITY_PULL"]
          override_path = true                                                # then false
          dial_timeout  = "20s"                                               # then "30s"
          header {
            key   = "X-Team"
            value = ["web", "api"]
          }
          ca { gcp_secret_manager_secret_uri = "projects/1/secrets/mirror-ca/versions/1" }
          client {
            cert { gcp_secret_manager_secret_uri = "projects/1/secrets/cert/versions/1" }
            key { gcp_secret_manager_secret_uri = "projects/1/secrets/key/versions/1" }
          }
        }
      }
    }
  }
}
