resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_registry_module" "example" {
  organization    = tfe_organization.acme.name
  registry_name   = "public"
  namespace       = "terraform-aws-modules"
  name            = "vpc"
  module_provider = "aws"
}
