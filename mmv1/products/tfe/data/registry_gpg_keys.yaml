name: RegistryGPGKeys
data_source: tfe_registry_gpg_keys
description: Lists the public keys of an organization's private registry.
shape: list
find: {url: "/api/registry/private/v2/gpg-keys?filter[namespace]={{organization}}"}
id_format: "{{organization}}"
examples:
  - name: data_registry_gpg_keys
    expect: {keys.#: "1", keys.0.organization: acme, keys.0.id: "*"}
properties:
  - include: fragments/organization.yaml
  - name: keys
    api_name: items
    type: Array
    output: true
    description: The keys.
    properties:
      - {name: id, api_name: key-id, type: String, description: The key's own ID.}
      - {name: organization, api_name: namespace, type: String, description: Name of the organization.}
      - {name: ascii_armor, type: String, description: The public key.}
      - include: fragments/gpg_key_times.yaml
