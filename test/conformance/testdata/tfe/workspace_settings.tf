variable "step" { default = 0 }

locals {
  first = var.step == 0
}

resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_workspace" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
}

resource "tfe_workspace_settings" "app" {
  workspace_id         = tfe_workspace.app.id
  description          = "Step ${var.step}"
  tags                 = { step = var.step }
  assessments_enabled  = local.first
  auto_apply           = !local.first
  global_remote_state  = local.first
  project_remote_state = !local.first
}
