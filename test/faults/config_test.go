package faults_test

import (
	"fmt"
	"strings"

	"terraform.local/plumbline/internal/acctest"
)

const (
	cluster     = "google_container_cluster.main"
	pool        = "google_container_node_pool.main"
	dependent   = "terraform_data.dependent"
	clusterPath = "projects/" + acctest.Project + "/locations/us-central1-a/clusters/main"

	organization = `
resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}
`
	unprotected = "deletion_protection = false"
)

func clusterWith(lines ...string) string {
	return fmt.Sprintf(`
resource "google_container_cluster" "main" {
  name               = "main"
  location           = "us-central1-a"
  initial_node_count = 1
  %s
}
`, strings.Join(lines, "\n"))
}

func poolWith(lines ...string) string {
	return fmt.Sprintf(`
resource "google_container_node_pool" "main" {
  cluster = google_container_cluster.main.id
  %s
}
`, strings.Join(lines, "\n"))
}

// dependentOf is a resource of another provider that must wait for an object.
func dependentOf(address string) string {
	return fmt.Sprintf("resource \"terraform_data\" \"dependent\" {\n  input = %s.id\n}\n", address)
}
