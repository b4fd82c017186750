resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_agent_pool" "private" {
  name         = "private-network"
  organization = tfe_organization.acme.name
}

resource "tfe_aws_oidc_configuration" "keys" {
  organization = tfe_organization.acme.name
  role_arn     = "arn:aws:iam::111122223333:role/terraform"
}

resource "tfe_hyok_configuration" "example" {
  organization            = tfe_organization.acme.name
  name                    = "state"
  kek_id                  = "alias/terraform-state"
  agent_pool_id           = tfe_agent_pool.private.id
  oidc_configuration_id   = tfe_aws_oidc_configuration.keys.id
  oidc_configuration_type = "aws"

  kms_options {
    key_region = "us-east-1"
  }
}
