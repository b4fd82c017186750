resource "google_container_cluster" "added_later" {
  name               = "added-later"
  location           = "us-central1-a"
  initial_node_count = 1
  # finally add network_performance_config { total_egress_bandwidth_tier = "TIER_1" }
  # then add binary_authorization { evaluation_mode = "PROJECT_SINGLETON_POLICY_ENFORCE" }
  # finally add dns_config { cluster_dns = "CLOUD_DNS" }
  # then add fleet { project = "fleet-host" }
  # finally add secret_manager_config { enabled = true }
  # then add network_policy { enabled = true }
  # then add workload_identity_config { workload_pool = "plumbline-emulator.svc.id.goog" }
  # then add authenticator_groups_config { security_group = "gke-security-groups@example.com" }
  # then add cost_management_config { enabled = true }
  # then add enable_legacy_abac = true
  # then add enable_cilium_clusterwide_network_policy = true
}

resource "google_container_node_pool" "added_later" {
  name       = "main"
  cluster    = google_container_cluster.added_later.id
  node_count = 1
  # then add autoscaling { max_node_count = 4 }
  node_config {
    machine_type = "e2-standard-2"
    # then add tags = ["late"]
    # finally add gvnic { enabled = true }
    # then add resource_manager_tags = { "tagKeys/1" = "tagValues/2" }
    # then add linux_node_config { cgroup_mode = "CGROUP_MODE_V1" }
    # then add kubelet_config { cpu_manager_policy = "static" }
  }
}
