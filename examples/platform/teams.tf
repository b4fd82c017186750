resource "tfe_team" "platform" {
  name         = "platform"
  organization = tfe_organization.this.name

  organization_access {
    manage_projects   = true
    manage_workspaces = true
    read_projects     = true
    read_workspaces   = true
  }
}

resource "tfe_team" "project" {
  for_each     = var.projects
  name         = each.key
  organization = tfe_organization.this.name
}

# A project's team reads all of it, and applies everywhere but in production, where it only plans.
resource "tfe_team_project_access" "project" {
  for_each   = var.projects
  team_id    = tfe_team.project[each.key].id
  project_id = tfe_project.this[each.key].id
  access     = "read"
}

resource "tfe_team_access" "workspace" {
  for_each     = local.workspaces
  team_id      = tfe_team.project[each.value.project].id
  workspace_id = tfe_workspace.this[each.key].id
  access       = each.value.environment == "production" ? "plan" : "write"
}
