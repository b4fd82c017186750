name: Variable
resource: tfe_variable
description: A Terraform or environment variable of a workspace or a variable set.
schema_version: 1
type: vars
small_list: true
variants:
  - when: [workspace_id]
    self_link: workspaces/{{workspace_id}}/vars/{{id}}
    create_url: workspaces/{{workspace_id}}/vars
    list_url: workspaces/{{workspace_id}}/vars
    find:
      url: workspaces/{{workspace_id}}/vars
      match: {key: "{{key}}", category: "{{category}}"}
    parent: workspaces/{{workspace_id}}
    visible_with: [can-read-variable]
  - when: [variable_set_id]
    self_link: varsets/{{variable_set_id}}/relationships/vars/{{id}}
    create_url: varsets/{{variable_set_id}}/relationships/vars
    list_url: varsets/{{variable_set_id}}/relationships/vars
    find:
      url: varsets/{{variable_set_id}}/relationships/vars
      match: {key: "{{key}}", category: "{{category}}"}
    parent: varsets/{{variable_set_id}}
    visible_with: [read]
update: {method: patch}
import_format:
  - "{{organization}}/{{workspace}}/{{id}}"
  - "{{workspace_id}}/{{id}}"
  - "{{variable_set_id}}/{{id}}"
import_lookup:
  workspace_id: {url: "organizations/{{organization}}/workspaces/{{workspace}}"}
identity: {id: {}, configurable_id: {from: workspace_id|variable_set_id}, hostname: {optional: true}}
overrides: {plan: PlanVariable, import: ImportVariable}
examples:
  - name: variable
    update: {value: '"eu-west-1"', description: '"Region of the new stack"'}
    import_id: "{{tfe_workspace.app.organization}}/{{tfe_workspace.app.name}}/{{id}}"
  - name: variable_in_set
    update: {value: '"second-secret"'}
    import_id: "{{tfe_variable_set.cloud.organization}}/{{variable_set_id}}/{{id}}"
    import_ignore: [value]
properties:
  - name: workspace_id
    type: String
    immutable: true
    url_param_only: true
    exactly_one_of: [variable_set_id]
    validation: {regex: "^ws-"}
    description: ID of the workspace that holds the variable.
  - name: variable_set_id
    type: String
    immutable: true
    url_param_only: true
    validation: {regex: "^varset-"}
    description: ID of the variable set that holds the variable.
  - {name: key, type: String, required: true, description: Name of the variable. Renaming a sensitive variable replaces it.}
  - name: category
    type: Enum
    enum_values: [terraform, env]
    required: true
    immutable: true
    description: Whether it is an input variable or an environment variable.
  - name: value
    type: String
    sensitive: true
    default_value: ""
    hidden_when: [sensitive, value_wo_version]
    conflicts: [value_wo]
    description: The value. The server never shows a sensitive one, so a change made elsewhere goes unnoticed.
  - name: value_wo
    api_name: value
    type: String
    sensitive: true
    write_only: true
    changes_with: [value_wo_version]
    required_with: [value_wo_version]
    description: The value, kept out of plans and state. It is sent on create, and when `value_wo_version` changes.
  - name: value_wo_version
    type: Integer
    provider_only: true
    nullable: true
    required_with: [value_wo]
    description: Any number. Change it to send `value_wo` again.
  - {name: description, type: String, default_value: "", description: Text shown with the variable in the UI.}
  - {name: hcl, type: Boolean, default_value: false, description: Parse the value as an HCL expression.}
  - name: sensitive
    type: Boolean
    default_value: false
    description: Have the server hide the value from everyone. Switching this off replaces the variable.
  - name: readable_value
    api_name: value
    type: String
    output: true
    nullable: true
    hidden_when: [sensitive, value_wo_version]
    description: The value without Terraform's sensitive mark. It is null for a sensitive variable, and empty with `value_wo`.
