name: TeamOrganizationMember
resource: tfe_team_organization_member
description: >-
  One membership's place in a team. It works before the invitation is accepted. Do not use it on a
  team that `tfe_team_organization_members` or `tfe_team_members` manages.
shape: member
type: organization-memberships
self_link: teams/{{team_id}}
includes: [organization-memberships]
members: organization-memberships
find: {match: {id: "{{organization_membership_id}}"}}
create_url: teams/{{team_id}}/relationships/organization-memberships
parent: teams/{{team_id}}
visible_with: [read]
id_format: "{{team_id}}/{{organization_membership_id}}"
import_format: ["{{team_id}}/{{organization_membership_id}}", "{{organization}}/{{email}}/{{team}}"]
import_lookup:
  team_id:
    url: organizations/{{organization}}/teams?filter[names]={{team}}
    match: {name: "{{team}}"}
  organization_membership_id:
    url: organizations/{{organization}}/organization-memberships?filter[email]={{email}}
    match: {email: "{{email}}"}
    ignore_case: true
examples:
  - name: team_organization_member
    import_id: "{{tfe_team.developers.organization}}/{{tfe_organization_membership.newcomer.email}}/{{tfe_team.developers.name}}"
properties:
  - {name: team_id, type: String, required: true, immutable: true, url_param_only: true, description: ID of the team.}
  - {name: organization_membership_id, type: String, required: true, immutable: true, api_name: id, description: ID of the membership.}
