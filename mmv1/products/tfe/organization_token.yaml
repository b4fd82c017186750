name: OrganizationToken
resource: tfe_organization_token
description: >-
  The API token that acts as an organization, of which there can be one. The server shows the secret
  once, so an imported token has none in state.
type: authentication-tokens
self_link: organizations/{{organization}}/authentication-token
create_url: organizations/{{organization}}/authentication-token
find: {url: "organizations/{{organization}}/authentication-token"}
regenerate: force_regenerate
id_format: "{{organization}}"
import_format: ["{{organization}}"]
examples:
  - name: organization_token
    expect: {id: acme, token: "*"}
    import_ignore: [token]
properties:
  - include: fragments/sole_token.yaml
