name: Teams
data_source: tfe_teams
description: Lists the teams of an organization that the token can see.
shape: list
find: {url: "organizations/{{organization}}/teams"}
id_format: "{{organization}}"
examples:
  - name: data_teams
    expect: {names.#: "2", ids.%: "2"}
properties:
  - include: fragments/organization.yaml
  - {name: names, api_name: items.name, type: Array, output: true, description: Names of the teams.}
  - {name: ids, api_name: items, entries: {key: name, value: id}, type: KeyValuePairs, output: true, description: IDs of the teams by name.}
