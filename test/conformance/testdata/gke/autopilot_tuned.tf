resource "google_container_cluster" "autopilot_tuned" {
  name                           = "autopilot-tuned"
  location                       = "europe-west1"
  enable_autopilot               = true
  allow_net_admin                = true                  # then false
  autopilot_privileged_admission = ["gs://allowlists/*"] # then ["gke://*", "gs://allowlists/agents/"]
  cluster_autoscaling {
    auto_provisioning_defaults {
      service_account   = "nodes@plumbline-emulator.iam.gserviceaccount.com"
      oauth_scopes      = ["https://www.googleapis.com/auth/cloud-platform"]
      boot_disk_kms_key = "projects/keys/locations/europe-west1/keyRings/r/cryptoKeys/boot"
    }
  }
  node_pool_auto_config {
    resource_manager_tags = { "tagKeys/1" = "tagValues/2" } # then { "tagKeys/3" = "tagValues/4" }
    network_tags {
      tags = ["web", "egress"] # then ["web"]
    }
    node_kubelet_config {
      insecure_kubelet_readonly_port_enabled = "TRUE" # then "FALSE"
    }
    linux_node_config {
      cgroup_mode = "CGROUP_MODE_V2" # then "CGROUP_MODE_V1"
      node_kernel_module_loading {
        policy = "ENFORCE_SIGNED_MODULES" # then "DO_NOT_ENFORCE_SIGNED_MODULES"
      }
    }
  }
  release_channel {
    channel = "RAPID" # then "REGULAR"
  }
}
