name: OrganizationRunTask
resource: tfe_organization_run_task
description: An outside service that runs can call for a verdict. `tfe_workspace_run_task` attaches it to a workspace.
type: tasks
self_link: tasks/{{id}}
create_url: organizations/{{organization}}/tasks
list_url: organizations/{{organization}}/tasks
find:
  url: organizations/{{organization}}/tasks
  match: {name: "{{name}}"}
visible_with: [can-read-run-tasks]
update: {method: patch}
import_format: ["{{organization}}/{{name}}", "{{id}}"]
examples:
  - name: organization_run_task
    update: {url: '"https://scanner.example.com/v2"', enabled: "false", hmac_key: '"second-key"'}
    import_id: "{{organization}}/{{name}}"
    import_ignore: [hmac_key]
properties:
  - include: fragments/organization.yaml
  - {name: name, type: String, required: true, description: Name of the task.}
  - {name: url, type: String, required: true, validation: {regex: '^https?://\S'}, description: Address that receives each request for a verdict.}
  - {name: category, type: String, default_value: task, description: Kind of task.}
  - {name: description, type: String, default_value: "", description: Text shown with the task in the UI.}
  - {name: enabled, type: Boolean, default_value: true, description: Whether runs call the task.}
  - name: hmac_key
    type: String
    sensitive: true
    default_value: ""
    ignore_read: true
    hidden_when: [hmac_key_wo_version]
    conflicts: [hmac_key_wo]
    description: Key that signs each request. The server never shows it, so a change made elsewhere goes unnoticed.
  - name: hmac_key_wo
    api_name: hmac-key
    type: String
    sensitive: true
    write_only: true
    changes_with: [hmac_key_wo_version, hmac_key]
    required_with: [hmac_key_wo_version]
    description: The key, kept out of plans and state. It is sent on create, and when `hmac_key_wo_version` changes.
  - name: hmac_key_wo_version
    type: Integer
    provider_only: true
    nullable: true
    required_with: [hmac_key_wo]
    description: Any number. Change it to send `hmac_key_wo` again.
