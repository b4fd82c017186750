name: OrganizationTags
data_source: tfe_organization_tags
description: Lists the tags without values that an organization's workspaces have.
shape: list
find: {url: "organizations/{{organization}}/tags"}
id_format: "{{organization}}"
examples:
  - name: data_organization_tags
    expect: {tags.0.name: prod, tags.0.workspace_count: "1"}
properties:
  - include: fragments/organization.yaml
  - name: tags
    api_name: items
    type: Array
    output: true
    description: The tags.
    properties:
      - {name: id, type: String, description: ID of the tag.}
      - {name: name, type: String, description: Name of the tag.}
      - {name: workspace_count, api_name: instance-count, type: Integer, description: Number of workspaces that have it.}
