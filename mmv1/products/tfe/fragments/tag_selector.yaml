name: TagSelector
properties:
  - {name: policy_set_id, type: String, required: true, immutable: true, url_param_only: true, description: ID of the policy set.}
  - {name: key, api_name: tag-key, type: String, required: true, immutable: true, description: Key of the tag.}
  - name: value
    api_name: tag-value
    type: String
    immutable: true
    on_remove: replace
    send_null: true
    description: Value of the tag. Unset selects by the key alone.
