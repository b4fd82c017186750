name: Projects
data_source: tfe_projects
description: Lists the projects of an organization that the token can see.
shape: list
find: {url: "organizations/{{organization}}/projects"}
id_format: "{{organization}}"
examples:
  - name: data_projects
    expect: {projects.#: "2", projects.0.organization: acme}
properties:
  - include: fragments/organization.yaml
  - name: projects
    api_name: items
    type: Array
    output: true
    description: The projects.
    properties:
      - {name: id, type: String, description: ID of the project.}
      - {name: name, type: String, description: Name of the project.}
      - {name: description, type: String, description: Text shown with the project in the UI.}
      - {name: organization, api_name: organization.id, type: String, description: Name of its organization.}
