terraform {
  required_providers {
    tfe    = { source = "terraform.local/plumbline/tfe" }
    google = { source = "terraform.local/plumbline/gke" }
  }
}
