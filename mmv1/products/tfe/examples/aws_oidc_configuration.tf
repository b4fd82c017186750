resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_aws_oidc_configuration" "example" {
  organization = tfe_organization.acme.name
  role_arn     = "arn:aws:iam::111122223333:role/terraform"
}
