name: RegistryProviders
data_source: tfe_registry_providers
description: Lists the providers in an organization's registry.
shape: list
find:
  url: organizations/{{organization}}/registry-providers?filter[registry_name]={{registry_name}}&q={{search}}
  match: {registry-name: "{{registry_name}}"}
id_format: "{{organization}}"
examples:
  - name: data_registry_providers
    expect: {providers.#: "1", providers.0.namespace: hashicorp, providers.0.organization: acme}
properties:
  - include: fragments/organization.yaml
  - {name: registry_name, type: Enum, enum_values: [private, public], url_param_only: true, description: List only providers of this kind.}
  - {name: search, type: String, url_param_only: true, description: List only providers whose name or namespace contains this.}
  - name: providers
    api_name: items
    type: Array
    output: true
    description: The providers.
    properties:
      - {name: id, type: String, description: ID of the provider.}
      - {name: organization, api_name: organization.id, type: String, description: Name of the organization.}
      - {name: registry_name, type: String, description: Either `private` or `public`.}
      - {name: namespace, type: String, description: Its publisher.}
      - {name: name, type: String, description: Its name.}
      - {name: created_at, type: String, description: Time at which it was added.}
      - {name: updated_at, type: String, description: Time of its last change.}
