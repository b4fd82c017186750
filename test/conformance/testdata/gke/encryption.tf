resource "google_container_cluster" "encryption" {
  name               = "encryption"
  location           = "us-central1-a"
  initial_node_count = 1
  min_master_version = "1.34"
  binary_authorization { enabled = true } # then false
  confidential_nodes {
    enabled                    = true
    confidential_instance_type = "SEV_SNP"
  }
  database_encryption {
    state    = "ENCRYPTED"
    key_name = "projects/keys/locations/us-central1/keyRings/r/cryptoKeys/etcd" # then "projects/keys/locations/us-central1/keyRings/r/cryptoKeys/next"
  }
  user_managed_keys_config {
    cluster_ca                        = "projects/keys/locations/us-central1/caPools/cluster"
    etcd_api_ca                       = "projects/keys/locations/us-central1/caPools/etcd-api"
    etcd_peer_ca                      = "projects/keys/locations/us-central1/caPools/etcd-peer"
    aggregation_ca                    = "projects/keys/locations/us-central1/caPools/aggregation"
    control_plane_disk_encryption_key = "projects/keys/locations/us-central1/keyRings/r/cryptoKeys/disk" # then "projects/keys/locations/us-central1/keyRings/r/cryptoKeys/disk2"
    gkeops_etcd_backup_encryption_key = "projects/keys/locations/us-central1/keyRings/r/cryptoKeys/backup"
    service_account_signing_keys      = ["projects/keys/locations/us-central1/keyRings/r/cryptoKeys/sign/cryptoKeyVersions/1"]
    service_account_verification_keys = ["projects/keys/locations/us-central1/keyRings/r/cryptoKeys/sign/cryptoKeyVersions/2"]
  }
}
