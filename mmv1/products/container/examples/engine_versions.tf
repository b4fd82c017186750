data "google_container_engine_versions" "example" {
  location       = "us-central1"
  version_prefix = "1.35."
}
