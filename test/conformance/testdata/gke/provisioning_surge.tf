resource "google_container_cluster" "provisioning_surge" {
  name               = "provisioning-surge"
  location           = "us-central1"
  initial_node_count = 1
  vertical_pod_autoscaling { enabled = true } # then false
  pod_autoscaling { hpa_profile = "NONE" }    # then "PERFORMANCE"
  cluster_autoscaling {
    enabled                       = true
    autoscaling_profile           = "OPTIMIZE_UTILIZATION"             # then "BALANCED"
    default_compute_class_enabled = true                               # then false
    auto_provisioning_locations   = ["us-central1-a", "us-central1-b"] # then ["us-central1-c"]
    resource_limits {
      resource_type = "cpu"
      minimum       = 2  # then 0
      maximum       = 64 # then 128
    }
    resource_limits {
      resource_type = "memory"
      maximum       = 256
    }
    auto_provisioning_defaults {
      service_account  = "nodes@plumbline-emulator.iam.gserviceaccount.com"                                              # then "other@plumbline-emulator.iam.gserviceaccount.com"
      oauth_scopes     = ["https://www.googleapis.com/auth/logging.write", "https://www.googleapis.com/auth/monitoring"] # then ["https://www.googleapis.com/auth/cloud-platform"]
      disk_size        = 50                                                                                              # then 100
      disk_type        = "pd-ssd"                                                                                        # then "pd-balanced"
      image_type       = "UBUNTU_CONTAINERD"                                                                             # then "COS_CONTAINERD"
      min_cpu_platform = "Intel Ice Lake"                                                                                # then "automatic"
      management {
        auto_repair  = false # then true
        auto_upgrade = true  # then false
      }
      shielded_instance_config {
        enable_secure_boot          = true  # then false
        enable_integrity_monitoring = false # then true
      }
      upgrade_settings {
        strategy        = "SURGE"
        max_surge       = 3 # then 0
        max_unavailable = 1 # then 2
      }
    }
  }
}
