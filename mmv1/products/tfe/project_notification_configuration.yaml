name: ProjectNotificationConfiguration
resource: tfe_project_notification_configuration
description: Sends word of the runs and health of all the workspaces in a project.
type: notification-configurations
self_link: notification-configurations/{{id}}
create_url: projects/{{project_id}}/notification-configurations
list_url: projects/{{project_id}}/notification-configurations
small_list: true
find:
  url: projects/{{project_id}}/notification-configurations
  match: {name: "{{name}}", destination-type: "{{destination_type}}"}
parent: projects/{{project_id}}
visible_with: [can-update]
update: {method: patch}
import_format: ["{{id}}"]
examples:
  - name: project_notification_configuration
    update: {enabled: "false", triggers: "[]"}
properties:
  - {name: project_id, type: String, required: true, immutable: true, api_name: subscribable.id, write_name: "-", description: ID of the project.}
  - include: fragments/notification.yaml
  - include: fragments/notification_webhook.yaml
  - include: fragments/notification_triggers.yaml
