resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_organization_run_task" "scanner" {
  organization = tfe_organization.acme.name
  name         = "scanner"
  url          = "https://scanner.example.com"
}

resource "tfe_organization_run_task_global_settings" "scanner" {
  task_id           = tfe_organization_run_task.scanner.id
  enforcement_level = "mandatory"
  stages            = ["pre_apply"]
}

data "tfe_organization_run_task_global_settings" "example" {
  task_id = tfe_organization_run_task_global_settings.scanner.task_id
}
