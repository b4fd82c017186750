resource "google_container_cluster" "pool_machines" {
  name                     = "pool-machines"
  location                 = "us-central1-a"
  initial_node_count       = 1
  remove_default_node_pool = true
}

resource "google_container_node_pool" "tenant" {
  name    = "tenant"
  cluster = google_container_cluster.pool_machines.id
  node_config {
    machine_type          = "n2-standard-4" # then "n2-highmem-4"
    min_cpu_platform      = "Intel Cascade Lake"
    node_group            = "licensed"
    resource_manager_tags = { "tagKeys/1" = "tagValues/2" } # then {}
    advanced_machine_features {
      threads_per_core             = 1
      enable_nested_virtualization = true
      performance_monitoring_unit  = "STANDARD"
    }
    sole_tenant_config {
      min_node_cpus = 2
      node_affinity {
        key      = "workload"
        operator = "NOT_IN"
        values   = ["test", "batch"]
      }
    }
  }
}

resource "google_container_node_pool" "confidential" {
  name    = "confidential"
  cluster = google_container_cluster.pool_machines.id
  node_config {
    machine_type = "n2d-standard-2"
    confidential_nodes {
      enabled                    = true
      confidential_instance_type = "SEV_SNP"
    }
    shielded_instance_config { enable_secure_boot = true }
  }
}

resource "google_container_node_pool" "sandboxed" {
  name    = "sandboxed"
  cluster = google_container_cluster.pool_machines.id
  node_config {
    sandbox_config { type = "GVISOR" }
  }
}

resource "google_container_node_pool" "windows" {
  name    = "windows"
  cluster = google_container_cluster.pool_machines.id
  node_config {
    image_type = "WINDOWS_LTSC_CONTAINERD"
    windows_node_config { osversion = "OS_VERSION_LTSC2019" } # then "OS_VERSION_LTSC2022"
  }
}

resource "google_container_node_pool" "arm" {
  name    = "arm"
  cluster = google_container_cluster.pool_machines.id
  node_config {
    machine_type = "t2a-standard-1"
    oauth_scopes = ["cloud-platform"]
  }
}
