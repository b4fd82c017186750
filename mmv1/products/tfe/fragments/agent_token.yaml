name: AgentTokenFields
properties:
  - {name: agent_pool_id, type: String, required: true, immutable: true, url_param_only: true, description: ID of the pool that agents join with it.}
  - {name: description, type: String, required: true, immutable: true, description: What the token is for.}
  - include: fragments/token_secret.yaml
