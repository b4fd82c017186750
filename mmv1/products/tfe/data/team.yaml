name: Team
data_source: tfe_team
description: Looks up a team by name.
find:
  url: organizations/{{organization}}/teams?filter[names]={{name}}
  match: {name: "{{name}}"}
examples:
  - name: data_team
    expect: {name: owners, scim_linked: "false"}
properties:
  - include: fragments/organization.yaml
  - {name: name, type: String, required: true, description: Name of the team.}
  - {name: sso_team_id, type: String, output: true, description: Identifier that an identity provider sends for the team.}
  - {name: scim_linked, type: Boolean, output: true, nullable: true, description: Whether a SCIM group decides who is in the team.}
  - {name: scim_group_name, type: String, output: true, nullable: true, description: Name of that group.}
  - {name: scim_sync_paused, type: Boolean, output: true, nullable: true, description: Whether changes to the group are held back.}
  - {name: scim_updated_at, type: String, output: true, nullable: true, description: Time of the last change from the group.}
