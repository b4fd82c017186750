name: RegistryGPGKey
data_source: tfe_registry_gpg_key
description: Reads a public key of an organization's private registry.
self_link: /api/registry/private/v2/gpg-keys/{{organization}}/{{id}}
examples:
  - name: data_registry_gpg_key
    expect: {ascii_armor: "*", created_at: "*"}
properties:
  - {name: id, api_name: key-id, type: String, required: true, description: The key's own ID.}
  - include: fragments/organization.yaml
  - {name: ascii_armor, type: String, output: true, description: The public key.}
  - include: fragments/gpg_key_times.yaml
