resource "google_container_cluster" "example" {
  name                = "autopilot"
  location            = "us-central1"
  enable_autopilot    = true
  deletion_protection = false

  cluster_autoscaling {
    auto_provisioning_defaults {
      service_account = "nodes@my-project.iam.gserviceaccount.com"
      oauth_scopes    = ["https://www.googleapis.com/auth/cloud-platform"]
    }
  }
}
