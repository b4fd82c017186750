name: TeamNotificationConfiguration
resource: tfe_team_notification_configuration
description: Sends word of the change requests in the workspaces that a team can access.
type: notification-configurations
self_link: notification-configurations/{{id}}
create_url: teams/{{team_id}}/notification-configurations
list_url: teams/{{team_id}}/notification-configurations
small_list: true
find:
  url: teams/{{team_id}}/notification-configurations
  match: {name: "{{name}}", destination-type: "{{destination_type}}"}
parent: teams/{{team_id}}
visible_with: [can-destroy]
update: {method: patch}
import_format: ["{{id}}"]
examples:
  - name: team_notification_configuration
    update: {name: '"requests"', email_user_ids: "[]"}
properties:
  - {name: team_id, type: String, required: true, immutable: true, api_name: subscribable.id, write_name: "-", description: ID of the team.}
  - include: fragments/notification.yaml
  - include: fragments/notification_webhook.yaml
  - {name: triggers, type: Array, is_set: true, enum_values: ["change_request:created"], description: Events that send a notification.}
