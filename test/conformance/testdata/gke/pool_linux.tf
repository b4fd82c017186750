resource "google_container_cluster" "pool_linux" {
  name                     = "pool-linux"
  location                 = "us-central1-a"
  initial_node_count       = 1
  remove_default_node_pool = true
}

resource "google_container_node_pool" "pool_linux" {
  name    = "main"
  cluster = google_container_cluster.pool_linux.id
  node_config {
    linux_node_config {
      sysctls                      = { "net.core.somaxconn" = "4096", "vm.max_map_count" = "262144" } # then { "vm.max_map_count" = "524288" }
      cgroup_mode                  = "CGROUP_MODE_V1"                                                 # then "CGROUP_MODE_V2"
      transparent_hugepage_enabled = "TRANSPARENT_HUGEPAGE_ENABLED_ALWAYS"                            # then "TRANSPARENT_HUGEPAGE_ENABLED_NEVER"
      transparent_hugepage_defrag  = "TRANSPARENT_HUGEPAGE_DEFRAG_DEFER"                              # then "TRANSPARENT_HUGEPAGE_DEFRAG_MADVISE"
      accurate_time_config { enable_ptp_kvm_time_sync = true }                                        # then false
      node_kernel_module_loading { policy = "ENFORCE_SIGNED_MODULES" }                                # then "DO_NOT_ENFORCE_SIGNED_MODULES"
      hugepages_config {
        hugepage_size_2m = 512 # then 256
        hugepage_size_1g = 2   # then 0
      }
      swap_config {
        enabled = true
        encryption_config { disabled = true }   # then false
        boot_disk_profile { swap_size_gib = 8 } # then 12
      }
    }
  }
}

resource "google_container_node_pool" "swap_boot_share" {
  name    = "swap-boot-share"
  cluster = google_container_cluster.pool_linux.id
  node_config {
    linux_node_config {
      swap_config {
        enabled = true # then false
        boot_disk_profile { swap_size_percent = 10 }
      }
    }
  }
}

resource "google_container_node_pool" "swap_ssd_share" {
  name    = "swap-ssd-share"
  cluster = google_container_cluster.pool_linux.id
  node_config {
    ephemeral_storage_local_ssd_config { local_ssd_count = 1 }
    linux_node_config {
      swap_config {
        enabled = true
        ephemeral_local_ssd_profile { swap_size_percent = 25 } # then 40
      }
    }
  }
}
