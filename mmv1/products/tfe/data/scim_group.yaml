name: SCIMGroup
data_source: tfe_scim_group
description: Looks up a group that an identity provider has sent through SCIM. It needs a site administrator's token.
find:
  url: admin/scim-groups?q={{name}}
  match: {name: "{{name}}"}
  ignore_case: true
examples:
  - name: data_scim_group
    expect: {id: sg-0000000000000001}
properties:
  - {name: name, type: String, required: true, compare: ignore_case, validation: {regex: '\S'}, description: Name of the group in any letter case.}
