resource "google_container_cluster" "prod" {
  name                = "prod"
  location            = "us-central1"
  enable_autopilot    = true
  deletion_protection = false
}

resource "google_gke_backup_backup_plan" "example" {
  name     = "payments"
  location = "us-central1"
  cluster  = google_container_cluster.prod.id

  backup_config {
    selected_namespaces {
      namespaces = ["payments", "ledger"]
    }
  }

  # Lose twelve hours at most, and stay clear of the batch runs after midnight.
  backup_schedule {
    rpo_config {
      target_rpo_minutes = 720

      exclusion_windows {
        duration = "7200s"
        start_time {
          hours = 0
        }
        days_of_week {
          days_of_week = ["MONDAY", "THURSDAY"]
        }
      }
    }
  }

  retention_policy {
    backup_retain_days = 14
  }
}
