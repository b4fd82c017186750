name: TeamToken
resource: tfe_team_token
description: >-
  An API token that acts as a team. A team can have one token without a description, and any number
  with one. The server shows the secret once, so an imported token has none in state.
type: authentication-tokens
parent: teams/{{team_id}}
visible_with: [can-update-api-token]
regenerate: force_regenerate
variants:
  - when: [description]
    self_link: authentication-tokens/{{id}}
    create_url: teams/{{team_id}}/authentication-tokens
    find:
      url: organizations/{{organization}}/team-tokens
      match: {team.id: "{{team_id}}", description: "{{description}}"}
  - when: [team_id]
    self_link: teams/{{team_id}}/authentication-token
    create_url: teams/{{team_id}}/authentication-token
    id_format: "{{team_id}}"
    find: {url: "teams/{{team_id}}/authentication-token"}
import_format: ["at-{{token_id}}", "{{team_id}}", "{{id}}"]
import_lookup:
  id: {url: "authentication-tokens/at-{{token_id}}"}
  team_id: {url: "authentication-tokens/at-{{token_id}}", take: team.id}
  description: {url: "authentication-tokens/at-{{token_id}}", take: description}
examples:
  - {name: team_token, import_ignore: [token]}
  - {name: team_token_described, import_ignore: [token]}
properties:
  - {name: team_id, type: String, required: true, immutable: true, url_param_only: true, description: ID of the team.}
  - name: description
    type: String
    immutable: true
    send_null: true
    conflicts: [force_regenerate]
    description: What the token is for, unique in the team.
  - name: expired_at
    type: String
    default_from_api: true
    immutable: true
    nullable: true
    compare: timestamp
    description: Time, in RFC 3339 form, at which the token stops working. Unset leaves the lifetime to the server.
  - name: force_regenerate
    type: Boolean
    provider_only: true
    immutable: true
    description: Revoke the team's existing token without a description, instead of failing because it exists.
  - {name: token, type: String, output: true, sensitive: true, shown_once: true, description: The secret.}
