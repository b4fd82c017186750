name: HYOKEncryptedDataKey
data_source: tfe_hyok_encrypted_data_key
description: Reads a data key, in the encrypted form in which the server holds it.
self_link: hyok-encrypted-data-keys/{{id}}
examples:
  - name: data_hyok_encrypted_data_key
    expect: {customer_key_name: example-key, encrypted_dek: "*"}
properties:
  - {name: id, type: String, required: true, description: ID of the data key.}
  - {name: encrypted_dek, type: String, output: true, description: The encrypted key.}
  - {name: customer_key_name, type: String, output: true, description: Name of your key that decrypts it.}
  - {name: created_at, type: String, output: true, compare: timestamp, description: Time at which it was made.}
