name: HYOKCustomerKeyVersion
data_source: tfe_hyok_customer_key_version
description: Reads one version of the key of a `tfe_hyok_configuration`.
self_link: hyok-customer-key-versions/{{id}}
examples:
  - name: data_hyok_customer_key_version
    expect: {key_version: "1", status: available, workspaces_secured: "0"}
properties:
  - {name: id, type: String, required: true, description: ID of the key version.}
  - {name: key_version, type: String, output: true, description: The version as the key management service knows it.}
  - {name: status, type: String, output: true, description: "Its state, such as `available` or `revoked`."}
  - {name: error, type: String, output: true, description: What went wrong with it.}
  - {name: workspaces_secured, type: Integer, output: true, description: Number of workspaces that it protects.}
  - {name: created_at, type: String, output: true, compare: timestamp, description: Time at which it was first seen.}
