resource "google_container_cluster" "standard" {
  name                     = "standard"
  location                 = "us-central1-a"
  initial_node_count       = 1
  remove_default_node_pool = true
  deletion_protection      = false
}

resource "google_container_node_pool" "batch" {
  name       = "batch"
  cluster    = google_container_cluster.standard.id
  node_count = 2

  management {
    auto_repair  = true
    auto_upgrade = true
  }
}

resource "google_container_cluster" "autopilot" {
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
