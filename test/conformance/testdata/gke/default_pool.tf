resource "google_container_cluster" "default_pool" {
  name               = "default-pool"
  location           = "us-central1-a"
  initial_node_count = 2
  workload_identity_config { workload_pool = "plumbline-emulator.svc.id.goog" }
  node_config {
    machine_type    = "n2-standard-4"     # then "n2-standard-8"
    disk_size_gb    = 50                  # then 80
    disk_type       = "pd-ssd"            # then "pd-balanced"
    image_type      = "ubuntu_containerd" # then "cos_containerd"
    preemptible     = true
    service_account = "nodes@plumbline-emulator.iam.gserviceaccount.com"
    oauth_scopes    = ["logging-write", "monitoring", "storage-ro", "https://www.googleapis.com/auth/compute"]
    metadata        = { disable-legacy-endpoints = "true", owner = "web" }
    labels          = { role = "system" }              # then { role = "web", tier = "1" }
    resource_labels = { team = "web" }                 # then { cost = "shared" }
    tags            = ["one", "two"]                   # then ["three"]
    logging_variant = "MAX_THROUGHPUT"                 # then "DEFAULT"
    workload_metadata_config { mode = "GCE_METADATA" } # then "GKE_METADATA"
    gcfs_config { enabled = true }                     # then false
    taint {
      key    = "dedicated"
      value  = "system"             # then "web"
      effect = "PREFER_NO_SCHEDULE" # then "NO_EXECUTE"
    }
    kubelet_config {
      cpu_manager_policy                     = "none" # then "static"
      insecure_kubelet_readonly_port_enabled = "TRUE" # then "FALSE"
    }
    linux_node_config {
      sysctls = { "net.core.somaxconn" = "2048" } # then { "net.core.rmem_max" = "10000" }
    }
  }
}
