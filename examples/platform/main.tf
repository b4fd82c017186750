# An organization whose workspaces inherit their execution settings: from the project if it has
# its own, and otherwise from the organization.

resource "tfe_organization" "this" {
  name  = var.organization
  email = "platform@example.com"
}

resource "tfe_agent_pool" "datacenter" {
  name         = "datacenter"
  organization = tfe_organization.this.name
}

resource "tfe_organization_default_settings" "this" {
  organization           = tfe_organization.this.name
  default_execution_mode = "agent"
  default_agent_pool_id  = tfe_agent_pool.datacenter.id
}

resource "tfe_project" "this" {
  for_each     = var.projects
  name         = each.key
  organization = tfe_organization_default_settings.this.organization
}

resource "tfe_project_settings" "this" {
  for_each               = { for name, project in var.projects : name => project if project.execution_mode != null }
  project_id             = tfe_project.this[each.key].id
  default_execution_mode = each.value.execution_mode
}

locals {
  workspaces = merge([
    for name, project in var.projects : {
      for environment in project.environments : "${name}-${environment}" => { project = name, environment = environment }
    }
  ]...)
}

resource "tfe_workspace" "this" {
  for_each     = local.workspaces
  name         = each.key
  organization = tfe_organization.this.name
  project_id   = tfe_project.this[each.value.project].id
  tags         = { environment = each.value.environment }
  auto_apply   = each.value.environment != "production"
  depends_on   = [tfe_project_settings.this]
}

resource "tfe_variable_set" "common" {
  name         = "common"
  organization = tfe_organization.this.name
  global       = true
}

resource "tfe_variable" "region" {
  variable_set_id = tfe_variable_set.common.id
  category        = "terraform"
  key             = "region"
  value           = "europe-west1"
}

output "execution_modes" {
  value = { for name, workspace in tfe_workspace.this : name => workspace.execution_mode }
}
