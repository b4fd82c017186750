name: NotificationTriggers
properties:
  - name: triggers
    type: Array
    is_set: true
    enum_values:
      - run:created
      - run:planning
      - run:needs_attention
      - run:applying
      - run:completed
      - run:errored
      - assessment:check_failure
      - assessment:drifted
      - assessment:failed
      - workspace:auto_destroy_reminder
      - workspace:auto_destroy_run_results
    description: Events that send a notification.
