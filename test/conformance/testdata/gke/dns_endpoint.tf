resource "google_container_cluster" "dns_endpoint" {
  name               = "dns-endpoint"
  location           = "us-west1-b"
  initial_node_count = 1
  control_plane_endpoints_config {
    dns_endpoint_config {
      allow_external_traffic    = true
      enable_k8s_tokens_via_dns = true  # then false
      enable_k8s_certs_via_dns  = false # then true
    }
    ip_endpoints_config { enabled = false } # then true
  }
}
