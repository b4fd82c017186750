resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_organization_run_task" "scanner" {
  organization = tfe_organization.acme.name
  name         = "scanner"
  url          = "https://scanner.example.com"
}

data "tfe_organization_run_task" "example" {
  organization = tfe_organization.acme.name
  name         = tfe_organization_run_task.scanner.name
}
