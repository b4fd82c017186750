name: ClientConfig
data_source: google_client_config
description: The provider's own settings and a current access token, such as for configuring the Kubernetes provider.
id_format: projects/{{project}}/regions/{{region}}/zones/{{zone}}
overrides: {read: ReadClientConfig}
examples:
  - name: client_config
properties:
  - {name: project, type: String, output: true, description: The provider's project.}
  - {name: region, type: String, output: true, description: The provider's region.}
  - {name: zone, type: String, output: true, description: The provider's zone.}
  - {name: default_labels, type: KeyValuePairs, output: true, description: The provider's default labels.}
  - {name: access_token, type: String, output: true, sensitive: true, description: The provider's OAuth access token.}
