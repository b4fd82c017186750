resource "google_gke_hub_membership" "example" {
  membership_id = "member"
}
