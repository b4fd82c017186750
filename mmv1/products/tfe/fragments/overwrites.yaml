name: Overwrites
properties:
  - {name: execution_mode, type: Boolean, description: Whether the workspace has an execution mode of its own.}
  - {name: agent_pool, type: Boolean, description: Whether the workspace has an agent pool setting of its own.}
