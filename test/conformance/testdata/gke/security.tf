resource "google_container_cluster" "security" {
  name               = "security"
  location           = "us-central1-a"
  initial_node_count = 1
  workload_identity_config { workload_pool = "plumbline-emulator.svc.id.goog" }
  mesh_certificates { enable_certificates = true }                                   # then false
  identity_service_config { enabled = true }                                         # then false
  anonymous_authentication_config { mode = "ENABLED" }                               # then "LIMITED"
  authenticator_groups_config { security_group = "gke-security-groups@example.com" } # then "gke-security-groups@example.org"
  binary_authorization { evaluation_mode = "PROJECT_SINGLETON_POLICY_ENFORCE" }      # then "DISABLED"
  rbac_binding_config {
    enable_insecure_binding_system_authenticated   = true  # then false
    enable_insecure_binding_system_unauthenticated = false # then true
  }
  security_posture_config {
    mode               = "ENTERPRISE"               # then "BASIC"
    vulnerability_mode = "VULNERABILITY_ENTERPRISE" # then "VULNERABILITY_BASIC"
  }
  secret_manager_config {
    enabled = true
    rotation_config {
      enabled           = true # then false
      rotation_interval = "300s"
    }
  }
  secret_sync_config {
    enabled = true
    rotation_config {
      enabled           = true
      rotation_interval = "120s" # then "600s"
    }
  }
}
