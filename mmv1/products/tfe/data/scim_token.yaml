name: SCIMToken
data_source: tfe_scim_token
description: Reads a SCIM token, without its secret. It needs a site administrator's token.
self_link: admin/scim-tokens/{{id}}
examples:
  - name: data_scim_token
    expect: {description: Identity provider, expired_at: "2099-01-01T00:00:00Z"}
properties:
  - {name: id, type: String, required: true, validation: {regex: "^at-"}, description: ID of the token.}
  - {name: description, type: String, output: true, description: What the token is for.}
  - {name: expired_at, type: String, output: true, nullable: true, compare: timestamp, description: Time at which it stops working.}
  - include: fragments/scim_token_use.yaml
