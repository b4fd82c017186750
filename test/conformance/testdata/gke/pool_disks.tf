resource "google_container_cluster" "pool_disks" {
  name                     = "pool-disks"
  location                 = "us-central1-a"
  initial_node_count       = 1
  remove_default_node_pool = true
}

resource "google_container_node_pool" "hyperdisk" {
  name    = "hyperdisk"
  cluster = google_container_cluster.pool_disks.id
  node_config {
    machine_type                = "c3-standard-4"
    boot_disk_kms_key           = "projects/keys/locations/us-central1/keyRings/r/cryptoKeys/boot"
    enable_confidential_storage = true
    storage_pools               = ["projects/plumbline-emulator/zones/us-central1-a/storagePools/one"] # then ["projects/plumbline-emulator/zones/us-central1-a/storagePools/two"]
    boot_disk {
      disk_type              = "hyperdisk-balanced"
      size_gb                = 120  # then 150
      provisioned_iops       = 3200 # then 3400
      provisioned_throughput = 150  # then 170
    }
  }
}

resource "google_container_node_pool" "scratch" {
  name    = "scratch"
  cluster = google_container_cluster.pool_disks.id
  node_config {
    machine_type              = "n2-standard-8"
    local_ssd_count           = 1
    local_ssd_encryption_mode = "EPHEMERAL_KEY_ENCRYPTION"
    gcfs_config { enabled = true }
    secondary_boot_disks {
      disk_image = "projects/plumbline-emulator/global/images/cache"
      mode       = "CONTAINER_IMAGE_CACHE"
    }
  }
}

resource "google_container_node_pool" "ephemeral" {
  name    = "ephemeral"
  cluster = google_container_cluster.pool_disks.id
  node_config {
    ephemeral_storage_local_ssd_config {
      local_ssd_count  = 2
      data_cache_count = 1
    }
    linux_node_config {
      swap_config {
        enabled = true
        ephemeral_local_ssd_profile { swap_size_gib = 20 } # then 30
      }
    }
  }
}

resource "google_container_node_pool" "raw_nvme" {
  name    = "raw-nvme"
  cluster = google_container_cluster.pool_disks.id
  node_config {
    local_nvme_ssd_block_config { local_ssd_count = 3 }
    linux_node_config {
      swap_config {
        enabled = true
        dedicated_local_ssd_profile { disk_count = 1 } # then 2
      }
    }
  }
}
