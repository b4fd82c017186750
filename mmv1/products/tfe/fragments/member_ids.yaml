name: MemberIDs
properties:
  - {name: organization_membership_id, api_name: id, type: String, description: ID of the membership.}
  - {name: user_id, api_name: user.id, type: String, description: ID of the user.}
