# Settings that steer the provider, on both the cluster and the pool.
name: Lifecycle
properties:
  - name: deletion_policy
    type: Enum
    description: What a destroy does. PREVENT refuses it; ABANDON removes the resource from state and leaves it running.
    enum_values: [DELETE, PREVENT, ABANDON]
    provider_only: true
    guard: policy
    default_from_provider: deletion_policy
    default_value: DELETE
  - name: allow_downgrade
    type: Boolean
    description: Go back to a pinned version when a newer one is running. Without this, such a pin only warns.
    provider_only: true
  - name: operation
    type: String
    description: Always empty. An interrupted create is resumed from private state.
    output: true
    unmapped: true
