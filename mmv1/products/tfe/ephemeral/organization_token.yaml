name: OrganizationToken
ephemeral: tfe_organization_token
description: >-
  An organization token that lasts for one plan or apply, and is then revoked. An organization can have
  only one, so opening this fails, and revokes nothing, while another exists.
type: authentication-tokens
self_link: organizations/{{organization}}/authentication-token
create_url: organizations/{{organization}}/authentication-token
find: {url: "organizations/{{organization}}/authentication-token"}
delete_on_close: true
examples:
  - name: ephemeral_organization_token
    expect: {token: "*", organization: acme}
properties:
  - include: fragments/organization.yaml
  - include: fragments/token_expiry.yaml
  - include: fragments/token_secret.yaml
