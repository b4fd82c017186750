resource "google_container_cluster" "provider_defaults" {
  name                = "provider-defaults"
  initial_node_count  = 2
  description         = "Takes its zone and project from the provider"
  deletion_protection = false                        # then true
  deletion_policy     = "ABANDON"                    # then "PREVENT"
  resource_labels     = { team = "web", tier = "1" } # then { team = "api" }
  timeouts {
    create = "30m"
    read   = "5m"
    update = "40m"
    delete = "20m"
  }
}

resource "google_container_node_pool" "provider_defaults" {
  name            = "main"
  cluster         = google_container_cluster.provider_defaults.id
  node_count      = 1 # then 3
  deletion_policy = "ABANDON"
  timeouts {
    create = "30m"
    update = "40m"
    delete = "20m"
  }
}
