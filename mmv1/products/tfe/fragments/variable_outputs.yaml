name: VariableOutputs
properties:
  - {name: id, type: String, description: ID of the variable.}
  - {name: name, api_name: key, type: String, description: Name of the variable.}
  - {name: value, type: String, description: The value. Empty for a sensitive variable.}
  - {name: category, type: String, description: Either `terraform` or `env`.}
  - {name: hcl, type: Boolean, description: Whether the value is an HCL expression.}
  - {name: sensitive, type: Boolean, description: Whether the server hides the value.}
