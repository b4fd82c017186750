name: StackVariableSet
resource: tfe_stack_variable_set
description: Applies a variable set to one Stack.
shape: member
type: stacks
self_link: varsets/{{variable_set_id}}
includes: [stacks]
members: stacks
find: {match: {id: "{{stack_id}}"}}
create_url: varsets/{{variable_set_id}}/relationships/stacks
parent: stacks/{{stack_id}}
visible_with: [read]
id_format: "{{stack_id}}/{{variable_set_id}}"
import_format: ["{{stack_id}}/{{variable_set_id}}"]
examples:
  - name: stack_variable_set
properties:
  - {name: variable_set_id, type: String, required: true, immutable: true, url_param_only: true, description: ID of the variable set.}
  - {name: stack_id, api_name: id, type: String, required: true, immutable: true, description: ID of the Stack.}
