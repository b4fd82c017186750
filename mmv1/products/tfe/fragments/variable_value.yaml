name: VariableValue
properties:
  - {name: key, type: String, required: true, description: Name of the variable. Renaming a sensitive variable replaces it.}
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
