resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_agent_pool" "datacenter" {
  name         = "datacenter"
  organization = tfe_organization.acme.name
}

resource "tfe_organization_default_execution_mode" "acme" {
  organization           = tfe_organization.acme.name
  default_execution_mode = "remote"
}

resource "tfe_project" "platform" {
  name         = "platform"
  organization = tfe_organization.acme.name
}

# Says nothing of execution, so it inherits.
resource "tfe_workspace" "network" {
  name         = "network"
  organization = tfe_organization_default_execution_mode.acme.organization
  project_id   = tfe_project.platform.id
  auto_apply   = true
}

resource "tfe_workspace" "sandbox" {
  name           = "sandbox"
  organization   = tfe_organization_default_execution_mode.acme.organization
  project_id     = tfe_project.platform.id
  execution_mode = "local"
}

resource "tfe_variable" "cluster" {
  workspace_id = tfe_workspace.network.id
  category     = "terraform"
  key          = "cluster_name"
  value        = google_container_cluster.standard.name
}
