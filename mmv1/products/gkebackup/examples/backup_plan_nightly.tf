resource "google_container_cluster" "prod" {
  name                = "prod"
  location            = "us-central1"
  enable_autopilot    = true
  deletion_protection = false
}

resource "google_gke_backup_backup_plan" "example" {
  name        = "nightly"
  location    = "us-central1"
  cluster     = google_container_cluster.prod.id
  description = "Everything, every night"
  labels      = { env = "prod" }

  backup_config {
    all_namespaces      = true
    include_secrets     = true
    include_volume_data = true
  }

  backup_schedule {
    cron_schedule = "0 3 * * *"
  }

  retention_policy {
    backup_retain_days      = 30
    backup_delete_lock_days = 7
  }
}
