resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_project" "platform" {
  name         = "platform"
  organization = tfe_organization.acme.name
}

resource "tfe_project_notification_configuration" "example" {
  project_id       = tfe_project.platform.id
  name             = "drift"
  enabled          = true
  destination_type = "slack"
  url              = "https://chat.example.com/hooks/platform"
  triggers         = ["assessment:drifted"]
}
