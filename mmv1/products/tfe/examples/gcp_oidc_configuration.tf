resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_gcp_oidc_configuration" "example" {
  organization           = tfe_organization.acme.name
  service_account_email  = "terraform@acme.iam.gserviceaccount.com"
  project_number         = "123456789012"
  workload_provider_name = "projects/123456789012/locations/global/workloadIdentityPools/terraform/providers/hcp"
}
