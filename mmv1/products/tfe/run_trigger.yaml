name: RunTrigger
resource: tfe_run_trigger
description: Queues a run in one workspace after each successful apply in another.
type: run-triggers
self_link: run-triggers/{{id}}
create_url: workspaces/{{workspace_id}}/run-triggers
list_url: workspaces/{{workspace_id}}/run-triggers?filter[run-trigger][type]=inbound
small_list: true
find:
  url: workspaces/{{workspace_id}}/run-triggers?filter[run-trigger][type]=inbound
  match: {sourceable.id: "{{sourceable_id}}"}
parent: workspaces/{{workspace_id}}
visible_with: [read]
busy_when: creation locked
import_format: ["{{id}}"]
examples:
  - name: run_trigger
properties:
  - name: workspace_id
    api_name: workspace.id
    write_name: "-"
    type: String
    required: true
    immutable: true
    description: ID of the workspace in which runs are queued.
  - name: sourceable_id
    api_name: sourceable.id
    related: workspaces
    type: String
    required: true
    immutable: true
    description: ID of the workspace whose applies queue them.
