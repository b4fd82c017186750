resource "tfe_organization" "acme" {
  name  = "acme"
  email = "admin@example.com"
}

resource "tfe_registry_gpg_key" "releases" {
  organization = tfe_organization.acme.name
  ascii_armor  = <<-KEY
    -----BEGIN PGP PUBLIC KEY BLOCK-----
    (the output of gpg --armor --export)
    -----END PGP PUBLIC KEY BLOCK-----
  KEY
}

data "tfe_registry_gpg_key" "example" {
  organization = tfe_organization.acme.name
  id           = tfe_registry_gpg_key.releases.id
}
