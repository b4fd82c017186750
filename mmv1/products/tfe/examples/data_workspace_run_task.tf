resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_workspace" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
}

resource "tfe_organization_run_task" "scanner" {
  organization = tfe_organization.acme.name
  name         = "scanner"
  url          = "https://scanner.example.com"
}

resource "tfe_workspace_run_task" "scanner" {
  workspace_id      = tfe_workspace.app.id
  task_id           = tfe_organization_run_task.scanner.id
  enforcement_level = "advisory"
  stages            = ["pre_apply"]
}

data "tfe_workspace_run_task" "example" {
  workspace_id = tfe_workspace.app.id
  task_id      = tfe_workspace_run_task.scanner.task_id
}
