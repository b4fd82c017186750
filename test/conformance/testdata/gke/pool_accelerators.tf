resource "google_container_cluster" "pool_accelerators" {
  name                     = "pool-accelerators"
  location                 = "us-central1-a"
  initial_node_count       = 1
  remove_default_node_pool = true
}

resource "google_container_node_pool" "gpu" {
  name       = "gpu"
  cluster    = google_container_cluster.pool_accelerators.id
  node_count = 1
  placement_policy { type = "COMPACT" }
  node_config {
    machine_type = "a2-highgpu-1g"
    gvnic { enabled = true }
    fast_socket { enabled = true } # then false
    guest_accelerator {
      type               = "nvidia-tesla-a100"
      count              = 1
      gpu_partition_size = "1g.5gb"
      gpu_driver_installation_config { gpu_driver_version = "LATEST" }
      gpu_sharing_config {
        gpu_sharing_strategy       = "TIME_SHARING"
        max_shared_clients_per_gpu = 4
      }
    }
    taint {
      key    = "training"
      value  = "yes" # then "only"
      effect = "NO_SCHEDULE"
    }
    reservation_affinity {
      consume_reservation_type = "SPECIFIC_RESERVATION"
      key                      = "compute.googleapis.com/reservation-name"
      values                   = ["gpus"]
    }
  }
}

resource "google_container_node_pool" "queued" {
  name    = "queued"
  cluster = google_container_cluster.pool_accelerators.id
  queued_provisioning { enabled = true }
  autoscaling {
    total_max_node_count = 8
    location_policy      = "ANY"
  }
  node_config {
    machine_type     = "g2-standard-4"
    flex_start       = true
    max_run_duration = "3600s"
    guest_accelerator {
      type  = "nvidia-l4"
      count = 1
    }
    reservation_affinity { consume_reservation_type = "NO_RESERVATION" }
  }
}

resource "google_container_node_pool" "tpu" {
  name       = "tpu"
  cluster    = google_container_cluster.pool_accelerators.id
  node_count = 2
  placement_policy {
    type         = "COMPACT"
    policy_name  = "close"
    tpu_topology = "2x2x2"
  }
  node_config { machine_type = "ct4p-hightpu-4t" }
}
