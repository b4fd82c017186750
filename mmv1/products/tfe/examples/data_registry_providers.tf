resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_registry_provider" "aws" {
  organization  = tfe_organization.acme.name
  registry_name = "public"
  namespace     = "hashicorp"
  name          = "aws"
}

data "tfe_registry_providers" "example" {
  organization  = tfe_registry_provider.aws.organization
  registry_name = "public"
  search        = "aws"
}
