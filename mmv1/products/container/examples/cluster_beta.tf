# These blocks need the gke-beta provider.
resource "google_container_cluster" "example" {
  name                = "preview"
  location            = "us-central1-a"
  deletion_protection = false

  managed_opentelemetry_config {
    scope = "COLLECTION_AND_INSTRUMENTATION_COMPONENTS"
  }

  node_pool {
    name       = "scratch"
    node_count = 1

    node_config {
      machine_type = "n2-standard-8"
      ephemeral_storage_config {
        local_ssd_count = 1
      }
    }
  }
}
