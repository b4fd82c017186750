resource "google_gke_backup_backup_plan" "example" {
  name     = "plan"
  location = "us-central1"
  cluster  = "projects/acme/locations/us-central1/clusters/prod"
}
