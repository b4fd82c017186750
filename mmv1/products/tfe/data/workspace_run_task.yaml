name: WorkspaceRunTask
data_source: tfe_workspace_run_task
description: Looks up how a run task is attached to a workspace.
find:
  url: workspaces/{{workspace_id}}/tasks
  match: {task.id: "{{task_id}}"}
examples:
  - name: data_workspace_run_task
    expect: {enforcement_level: advisory, stages: '["pre_apply"]'}
properties:
  - {name: workspace_id, type: String, required: true, url_param_only: true, description: ID of the workspace.}
  - {name: task_id, type: String, required: true, url_param_only: true, description: ID of the run task.}
  - {name: enforcement_level, type: String, output: true, description: "Whether a failure only warns, or stops the run."}
  - {name: stages, type: Array, output: true, description: Points in a run at which the task is called.}
  - {name: stage, type: String, output: true, deprecation_message: Use stages., description: The first of those points.}
