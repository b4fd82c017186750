resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_workspace" "app" {
  name         = "app"
  organization = tfe_organization.acme.name
}

resource "tfe_notification_configuration" "example" {
  workspace_id     = tfe_workspace.app.id
  name             = "pipeline"
  enabled          = true
  destination_type = "generic"
  url              = "https://hooks.example.com/v1"
  token            = "signing-secret"
  triggers         = ["run:needs_attention", "run:errored"]
}
