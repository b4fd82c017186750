# Modules spell out every switch, mostly at its zero value.
resource "google_container_cluster" "switched_off" {
  name                        = "switched-off"
  location                    = "us-central1-c"
  initial_node_count          = 1
  description                 = ""
  enable_kubernetes_alpha     = false
  enable_legacy_abac          = false
  enable_tpu                  = false
  enable_shielded_nodes       = false # then true
  enable_intranode_visibility = false # then true
  enable_l4_ilb_subsetting    = false # finally true
  enable_fqdn_network_policy  = false # finally true
  datapath_provider           = "DATAPATH_PROVIDER_UNSPECIFIED"
  resource_labels             = {}
  node_locations              = []
  network_policy { enabled = false }
  vertical_pod_autoscaling { enabled = false }    # then true
  cost_management_config { enabled = false }      # then true
  default_snat_status { disabled = false }        # then true
  service_external_ips_config { enabled = false } # then true
  identity_service_config { enabled = false }     # then true
  secret_manager_config { enabled = false }       # then true
  secret_sync_config { enabled = false }          # then true
  confidential_nodes { enabled = false }
  cluster_autoscaling { enabled = false }
  binary_authorization { evaluation_mode = "DISABLED" } # then "PROJECT_SINGLETON_POLICY_ENFORCE"
  gateway_api_config { channel = "CHANNEL_DISABLED" }   # then "CHANNEL_STANDARD"
  release_channel { channel = "UNSPECIFIED" }           # then "STABLE"
  database_encryption {
    state    = "DECRYPTED"
    key_name = ""
  }
  master_auth {
    client_certificate_config { issue_client_certificate = false }
  }
  notification_config {
    pubsub {
      enabled = false # then true
      topic   = ""    # then "projects/plumbline-emulator/topics/gke"
    }
  }
  security_posture_config {
    mode               = "DISABLED" # then "BASIC"
    vulnerability_mode = "VULNERABILITY_DISABLED"
  }
  addons_config {
    http_load_balancing { disabled = false } # then true
    gcs_fuse_csi_driver_config { enabled = false }
    cloudrun_config { disabled = true }
    ray_operator_config { enabled = false }
  }
}

resource "google_container_node_pool" "switched_off" {
  name               = "main"
  cluster            = google_container_cluster.switched_off.id
  initial_node_count = 0
  management {
    auto_repair  = false # then true
    auto_upgrade = false
  }
  queued_provisioning { enabled = false }
  network_config { enable_private_nodes = false } # then true
  node_config {
    preemptible       = false
    spot              = false
    local_ssd_count   = 0
    min_cpu_platform  = ""
    boot_disk_kms_key = ""
    tags              = []          # then ["web"]
    labels            = {}          # finally { role = "web" }
    resource_labels   = {}          # finally { team = "web" }
    gvnic { enabled = false }       # then true
    gcfs_config { enabled = false } # then true
    guest_accelerator {
      type  = ""
      count = 0
    }
    shielded_instance_config {
      enable_secure_boot          = false
      enable_integrity_monitoring = false
    }
    kubelet_config {
      cpu_manager_policy = ""
      cpu_cfs_quota      = false # finally true
      pod_pids_limit     = 0     # then 2048
    }
    linux_node_config {
      sysctls = {} # then { "net.core.somaxconn" = "4096" }
    }
  }
}
