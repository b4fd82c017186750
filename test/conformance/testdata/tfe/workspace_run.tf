resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_workspace" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
  force_delete = true
}

resource "tfe_workspace_run" "waits" {
  workspace_id = tfe_workspace.app.id

  apply {
    manual_confirm = false
  }
}

resource "tfe_workspace_run" "full" {
  workspace_id = tfe_workspace.app.id
  depends_on   = [tfe_workspace_run.waits]

  apply {
    manual_confirm    = false
    message           = "Release"
    retry             = false
    retry_attempts    = 1
    retry_backoff_min = 2
    retry_backoff_max = 3
    wait_for_run      = false
  }

  destroy {
    manual_confirm    = false
    message           = "Release"
    retry             = false
    retry_attempts    = 1
    retry_backoff_min = 2
    retry_backoff_max = 3
    wait_for_run      = false
  }
}

resource "tfe_workspace_run" "cleanup" {
  workspace_id = tfe_workspace.app.id

  destroy {
    manual_confirm = true
  }
}
