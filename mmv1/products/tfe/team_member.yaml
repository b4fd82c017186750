name: TeamMember
resource: tfe_team_member
description: One user's place in a team. Do not use it on a team that `tfe_team_members` manages.
shape: member
type: users
self_link: teams/{{team_id}}
includes: [users]
members: users
find: {match: {username: "{{username}}"}, ignore_case: true}
create_url: teams/{{team_id}}/relationships/users
parent: teams/{{team_id}}
visible_with: [read]
id_format: "{{team_id}}/{{username}}"
import_format: ["{{team_id}}/{{username}}"]
identity: {id: {}, hostname: {optional: true}}
examples:
  - name: team_member
properties:
  - {name: team_id, type: String, required: true, immutable: true, url_param_only: true, description: ID of the team.}
  - name: username
    write_name: id
    type: String
    required: true
    immutable: true
    compare: ignore_case
    description: Name of a user who has joined the organization.
