name: NoCodeModule
data_source: tfe_no_code_module
description: Reads the no-code settings of a registry module.
self_link: no-code-modules/{{id}}
examples:
  - name: data_no_code_module
    expect: {organization: acme, namespace: acme, enabled: "true", registry_module_id: "*"}
properties:
  - {name: id, type: String, required: true, description: ID of the no-code settings.}
  - {name: organization, api_name: organization.id, type: String, output: true, description: Name of the organization.}
  - {name: registry_module_id, api_name: registry-module.id, type: String, output: true, description: ID of the registry module.}
  - name: namespace
    read_url: registry-modules/{{registry_module_id}}
    api_name: items.0.namespace
    type: String
    output: true
    description: Publisher of that module.
  - {name: enabled, type: Boolean, output: true, description: Whether the module is on offer.}
  - {name: version_pin, type: String, output: true, description: The version that is provisioned.}
