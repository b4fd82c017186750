variable "step" { default = 0 }

locals {
  first = var.step == 0
}

resource "tfe_organization" "acme" {
  name                                                    = "acme"
  email                                                   = "admin${var.step}@example.com"
  aggregated_commit_status_enabled                        = local.first
  send_passing_statuses_for_untriggered_speculative_plans = !local.first
  allow_force_delete_workspaces                           = local.first
  assessments_enforced                                    = !local.first
  cost_estimation_enabled                                 = local.first
  enforce_hyok                                            = !local.first
  max_ttl_enabled                                         = local.first
  speculative_plan_management_enabled                     = !local.first
  user_tokens_enabled                                     = local.first
  collaborator_auth_policy                                = local.first ? "two_factor_mandatory" : "password"
  owners_team_saml_role_id                                = "owners-${var.step}"
  session_remember_minutes                                = 600 + var.step
}

resource "tfe_admin_organization_settings" "acme" {
  organization          = tfe_organization.acme.name
  access_beta_tools     = local.first
  global_module_sharing = !local.first
}

resource "tfe_org_max_token_ttl_policy" "acme" {
  organization              = tfe_organization.acme.name
  org_token_max_ttl         = local.first ? "12h" : "6h"
  audit_trail_token_max_ttl = "1y"
  team_token_max_ttl        = "5d"
  user_token_max_ttl        = "3h"
}

resource "tfe_project" "core" {
  name                           = "core"
  organization                   = tfe_organization.acme.name
  auto_destroy_activity_duration = local.first ? "3d" : "12h"
  ignore_additional_tags         = true
  tags                           = { step = var.step }
  description                    = "Step ${var.step}"
}

data "tfe_organizations" "all" {
  admin      = true
  depends_on = [tfe_organization.acme]
}

data "tfe_organization" "acme" {
  name = tfe_organization.acme.name
}

data "tfe_project" "core" {
  organization = tfe_organization.acme.name
  name         = tfe_project.core.name
}

data "tfe_organization_audit_configuration" "acme" {
  organization = tfe_organization.acme.name
}

data "tfe_org_max_token_ttl_policy" "acme" {
  organization = tfe_org_max_token_ttl_policy.acme.organization
}
