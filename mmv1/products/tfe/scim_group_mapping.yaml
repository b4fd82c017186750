name: SCIMGroupMapping
resource: tfe_scim_group_mapping
description: Has a SCIM group decide who is in a team. It needs a site administrator's token.
shape: settings
type: scim-group-mappings
self_link: teams/{{team_id}}
where: {scim-linked: "true"}
create_url: admin/teams/{{team_id}}/scim-group-mapping
delete_url: admin/teams/{{team_id}}/scim-group-mapping
import_format: ["{{team_id}}"]
examples:
  - name: scim_group_mapping
    expect: {scim_group_name: engineering}
    update: {paused: "true"}
    after_delete: create
properties:
  - {name: team_id, type: String, required: true, immutable: true, url_param_only: true, description: ID of the team.}
  # A team shows only the name of its group.
  - name: scim_group_id
    read_url: admin/scim-groups?q={{scim_group_name}}
    api_name: items.0.id
    where: {name: "{{scim_group_name}}"}
    write_name: scim-group-id
    type: String
    required: true
    immutable: true
    description: ID of the SCIM group.
  - {name: scim_group_name, type: String, output: true, description: Name of the SCIM group.}
  - name: paused
    api_name: scim-sync-paused
    type: Boolean
    default_value: false
    update: {method: patch, url: "admin/teams/{{team_id}}/scim-group-mapping", after_create: true}
    description: Hold back changes to the group from the team.
