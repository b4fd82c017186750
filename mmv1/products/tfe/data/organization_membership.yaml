name: OrganizationMembership
data_source: tfe_organization_membership
description: Looks up a membership by its ID, an email address or a username.
self_link: organization-memberships/{{organization_membership_id}}
find:
  url: organizations/{{organization}}/organization-memberships?filter[email]={{email}}&q={{username}}
  match: {email: "{{email}}", user.username: "{{username}}"}
  ignore_case: true
includes: [user]
examples:
  - name: data_organization_membership
    expect: {user_id: "*", username: "*", organization_membership_id: "*"}
properties:
  - include: fragments/organization.yaml
  - name: organization_membership_id
    api_name: id
    type: String
    default_from_api: true
    at_least_one_of: [email, username]
    description: ID of the membership.
  - {name: email, type: String, default_from_api: true, compare: ignore_case, description: Address of the user.}
  - {name: username, api_name: user.username, type: String, default_from_api: true, compare: ignore_case, description: Name of the user.}
  - {name: user_id, api_name: user.id, type: String, output: true, description: ID of the user.}
