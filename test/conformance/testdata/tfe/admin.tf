variable "step" { default = 0 }

locals {
  first = var.step == 0
}

resource "tfe_admin_smtp_settings" "mail" {
  enabled             = true
  host                = "mail.example.com"
  sender              = "terraform@example.com"
  auth                = "plain"
  username            = "terraform"
  test_email_address  = "admin@example.com"
  password_wo         = "write-only-${var.step}"
  password_wo_version = var.step + 1
}

resource "tfe_saml_settings" "login" {
  idp_cert                      = "certificate"
  sso_endpoint_url              = "https://login.example.com/sso"
  slo_endpoint_url              = "https://login.example.com/slo"
  certificate                   = "our certificate"
  private_key_wo                = "write-only-${var.step}"
  private_key_wo_version        = var.step + 1
  debug                         = local.first
  want_assertions_signed        = !local.first
  authn_requests_signed         = local.first
  team_management_enabled       = !local.first
  attr_groups                   = "Groups${var.step}"
  attr_site_admin               = "Admin${var.step}"
  attr_username                 = "Login${var.step}"
  site_admin_role               = "root${var.step}"
  provider_type                 = local.first ? "okta" : "entra"
  signature_digest_method       = local.first ? "SHA1" : "SHA256"
  signature_signing_method      = local.first ? "SHA256" : "SHA1"
  sso_api_token_session_timeout = 3600 + var.step
}

resource "tfe_opa_version" "custom" {
  version           = "1.4.2-acme"
  official          = false
  deprecated        = true
  deprecated_reason = "Step ${var.step}"
  archs             = [{ os = "linux", arch = "amd64", url = "https://tools.example.com/${var.step}.zip", sha = sha256("file ${var.step}") }]
}

resource "tfe_sentinel_version" "custom" {
  version           = "0.40.0-acme"
  official          = false
  beta              = local.first
  enabled           = !local.first
  deprecated        = true
  deprecated_reason = "Step ${var.step}"
  archs             = [{ os = "linux", arch = "amd64", url = "https://tools.example.com/${var.step}.zip", sha = sha256("file ${var.step}") }]
}

resource "tfe_terraform_version" "custom" {
  version  = "1.11.4-acme"
  official = false
  beta     = local.first
  enabled  = !local.first
  url      = "https://tools.example.com/${var.step}.zip"
  sha      = sha256("file ${var.step}")
}

data "tfe_saml_settings" "login" {
  depends_on = [tfe_saml_settings.login]
}
