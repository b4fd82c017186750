name: SentinelPolicy
resource: tfe_sentinel_policy
description: A Sentinel policy, which a policy set applies to runs.
deprecation_message: Use tfe_policy, which also takes OPA policies.
type: policies
self_link: policies/{{id}}
create_url: organizations/{{organization}}/policies
list_url: organizations/{{organization}}/policies
find:
  url: organizations/{{organization}}/policies?search[name]={{name}}
  match: {name: "{{name}}"}
  ignore_case: true
visible_with: [can-update-sentinel]
update: {method: patch}
import_format: ["{{organization}}/{{id}}"]
examples:
  - name: sentinel_policy
    update: {policy: '"main = rule { false }"', enforce_mode: '"advisory"'}
    import_id: "{{organization}}/{{id}}"
properties:
  - include: fragments/organization.yaml
  - {name: name, type: String, required: true, immutable: true, description: Name of the policy.}
  - {name: description, type: String, default_from_api: true, on_remove: reset, description: Text shown with the policy's results.}
  - name: enforce_mode
    api_name: enforce.0.mode
    write_name: enforcement-level
    type: Enum
    enum_values: [advisory, soft-mandatory, hard-mandatory]
    default_value: soft-mandatory
    description: What a failure does to the run.
  - name: policy
    type: String
    required: true
    read_url: policies/{{id}}/download
    update: {method: upload, url: "policies/{{id}}/upload", after_create: true}
    description: Source code of the policy.
