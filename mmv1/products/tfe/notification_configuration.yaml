name: NotificationConfiguration
resource: tfe_notification_configuration
description: Sends word of a workspace's runs and health to a webhook, a chat or people's inboxes.
type: notification-configurations
self_link: notification-configurations/{{id}}
create_url: workspaces/{{workspace_id}}/notification-configurations
list_url: workspaces/{{workspace_id}}/notification-configurations
small_list: true
find:
  url: workspaces/{{workspace_id}}/notification-configurations
  match: {name: "{{name}}", destination-type: "{{destination_type}}"}
parent: workspaces/{{workspace_id}}
visible_with: [can-update]
update: {method: patch}
import_format: ["{{id}}"]
examples:
  - name: notification_configuration
    update: {triggers: '["run:errored"]', url: '"https://hooks.example.com/v2"'}
    import_ignore: [token]
properties:
  - {name: workspace_id, type: String, required: true, immutable: true, api_name: subscribable.id, write_name: "-", description: ID of the workspace.}
  - include: fragments/notification.yaml
  - include: fragments/notification_triggers.yaml
  - name: url
    type: String
    sensitive: true
    hidden_when: [url_wo_version]
    only_when: {destination_type: [generic, slack, microsoft-teams]}
    required_when: {destination_type: [generic, slack, microsoft-teams]}
    conflicts: [url_wo]
    description: Address of the webhook.
  - name: url_wo
    api_name: url
    type: String
    sensitive: true
    write_only: true
    changes_with: [url_wo_version]
    only_when: {destination_type: [generic, slack, microsoft-teams]}
    description: The address, kept out of plans and state. It is sent on create, and when `url_wo_version` changes.
  - name: url_wo_version
    type: Integer
    provider_only: true
    nullable: true
    default_from_api: true
    on_remove: keep
    version_of: url_wo
    required_with: [url_wo]
    description: Any number. Change it to send `url_wo` again. Unset, it counts up by itself whenever that value changes.
  - name: token_wo
    api_name: token
    type: String
    sensitive: true
    write_only: true
    changes_with: [token_wo_version]
    only_when: {destination_type: [generic]}
    description: The token, kept out of plans and state. It is sent on create, and when `token_wo_version` changes.
  - name: token_wo_version
    type: Integer
    provider_only: true
    nullable: true
    default_from_api: true
    on_remove: keep
    version_of: token_wo
    required_with: [token_wo]
    description: Any number. Change it to send `token_wo` again. Unset, it counts up by itself whenever that value changes.
