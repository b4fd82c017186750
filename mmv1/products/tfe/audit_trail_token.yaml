name: AuditTrailToken
resource: tfe_audit_trail_token
description: >-
  The token that reads an organization's audit trail, of which there can be one. The server shows the
  secret once, so an imported token has none in state.
type: authentication-tokens
self_link: organizations/{{organization}}/authentication-token?token=audit-trails
create_url: organizations/{{organization}}/authentication-token?token=audit-trails
find: {url: "organizations/{{organization}}/authentication-token?token=audit-trails"}
regenerate: force_regenerate
id_format: "{{organization}}"
import_format: ["{{organization}}"]
examples:
  - name: audit_trail_token
    expect: {id: acme, token: "*"}
    import_ignore: [token]
properties:
  - include: fragments/sole_token.yaml
