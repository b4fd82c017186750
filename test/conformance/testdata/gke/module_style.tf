# A general-purpose module passes every variable through, and makes a first pool only to remove it.
resource "google_container_cluster" "module_style" {
  name                         = "module-style"
  location                     = "us-central1"
  description                  = ""
  network                      = "projects/plumbline-emulator/global/networks/shared"
  subnetwork                   = "projects/plumbline-emulator/regions/us-central1/subnetworks/nodes"
  node_locations               = ["us-central1-a", "us-central1-b"]
  cluster_ipv4_cidr            = null
  min_master_version           = null
  default_max_pods_per_node    = 110
  remove_default_node_pool     = true
  enable_shielded_nodes        = true
  in_transit_encryption_config = null
  resource_labels              = {} # then { mesh = "on" }
  release_channel { channel = "REGULAR" }
  vertical_pod_autoscaling { enabled = false }
  default_snat_status { disabled = false }
  mesh_certificates { enable_certificates = false }
  workload_identity_config { workload_pool = "plumbline-emulator.svc.id.goog" }
  network_policy {
    enabled  = false
    provider = null
  }
  cluster_autoscaling {
    enabled             = false
    autoscaling_profile = "BALANCED" # then "OPTIMIZE_UTILIZATION"
  }
  dns_config {
    cluster_dns                   = "PLATFORM_DEFAULT"
    cluster_dns_scope             = "DNS_SCOPE_UNSPECIFIED"
    cluster_dns_domain            = ""
    additive_vpc_scope_dns_domain = ""
  }
  monitoring_config {
    enable_components = null
    managed_prometheus { enabled = false }
    advanced_datapath_observability_config {
      enable_metrics = false
      enable_relay   = false
    }
  }
  ip_allocation_policy {
    cluster_secondary_range_name  = "pods"
    services_secondary_range_name = null
    stack_type                    = "IPV4"
  }
  private_cluster_config {
    enable_private_endpoint     = false
    enable_private_nodes        = true
    master_ipv4_cidr_block      = null
    private_endpoint_subnetwork = null
    master_global_access_config { enabled = true }
  }
  maintenance_policy {
    daily_maintenance_window { start_time = "05:00" }
  }
  node_pool_defaults {
    node_config_defaults {
      gcfs_config { enabled = false }
    }
  }
  node_pool {
    name               = "default-pool"
    initial_node_count = 0
    management {
      auto_repair  = true
      auto_upgrade = true
    }
    node_config {
      image_type       = "COS_CONTAINERD"
      machine_type     = "e2-medium"
      min_cpu_platform = ""
      service_account  = "nodes@plumbline-emulator.iam.gserviceaccount.com"
      tags             = ["gke-module-style", "gke-module-style-default-pool"]
      workload_metadata_config { mode = "GKE_METADATA" }
    }
  }
  lifecycle {
    ignore_changes = [node_pool, initial_node_count, resource_labels["revision"]]
  }
}

resource "google_container_node_pool" "module_style" {
  name               = "workers"
  project            = google_container_cluster.module_style.project
  location           = google_container_cluster.module_style.location
  cluster            = google_container_cluster.module_style.name
  version            = ""
  node_locations     = null
  node_count         = null
  initial_node_count = 1
  autoscaling {
    min_node_count       = 1
    max_node_count       = 100 # then 50
    location_policy      = null
    total_min_node_count = null
    total_max_node_count = null
  }
  upgrade_settings {
    strategy        = "SURGE"
    max_surge       = 1
    max_unavailable = 0
  }
  network_config {
    pod_range            = null
    enable_private_nodes = true
  }
  node_config {
    image_type                  = "COS_CONTAINERD"
    machine_type                = "e2-medium" # then "e2-standard-4"
    min_cpu_platform            = ""
    local_ssd_count             = 0
    disk_size_gb                = 100
    disk_type                   = "pd-standard"
    boot_disk_kms_key           = ""
    enable_confidential_storage = false
    logging_variant             = "DEFAULT"
    labels                      = { cluster_name = "module-style", node_pool = "workers" }
    metadata                    = { cluster_name = "module-style", disable-legacy-endpoints = true }
    resource_labels             = {}
    resource_manager_tags       = {}
    oauth_scopes                = ["https://www.googleapis.com/auth/cloud-platform"]
    workload_metadata_config { mode = "GKE_METADATA" }
    shielded_instance_config {
      enable_secure_boot          = false
      enable_integrity_monitoring = true
    }
  }
  lifecycle {
    ignore_changes = [initial_node_count]
  }
}
