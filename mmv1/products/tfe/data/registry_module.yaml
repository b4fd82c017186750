name: RegistryModule
data_source: tfe_registry_module
description: Looks up a module in an organization's registry.
self_link: organizations/{{organization}}/registry-modules/{{registry_name}}/{{namespace}}/{{name}}/{{module_provider}}
examples:
  - name: data_registry_module
    expect:
      namespace: acme
      status: setup_complete
      vcs_repo.0.identifier: acme/terraform-aws-network
      version_statuses.0.version: 1.0.0
      permissions.0.can_delete: "true"
      no_code_module_source: private/acme/network/aws
properties:
  - include: fragments/organization.yaml
  - {name: name, type: String, required: true, description: Name of the module.}
  - {name: module_provider, api_name: provider, type: String, required: true, description: The main provider that it uses.}
  - name: registry_name
    type: Enum
    enum_values: [private, public]
    default_from_api: true
    fallback: private
    description: Whether the module is the organization's own, which is the default, or in the public registry.
  - {name: namespace, type: String, default_from_api: true, fallback: "{{organization}}", description: Its publisher. The default is the organization.}
  - {name: no_code, type: Boolean, output: true, description: Whether it is offered for no-code provisioning.}
  - {name: no_code_module_id, api_name: no-code-modules.0.id, type: String, output: true, nullable: true, description: ID of its no-code settings.}
  - name: no_code_module_source
    api_name: no-code-modules.0
    format: "{{registry_name}}/{{namespace}}/{{name}}/{{provider}}"
    type: String
    output: true
    nullable: true
    description: Its address, if it has no-code settings.
  - {name: publishing_mechanism, type: String, output: true, description: Where new versions come from.}
  - {name: status, type: String, output: true, description: How far the registry has got with setting it up.}
  - {name: created_at, type: String, output: true, description: Time at which it was added.}
  - {name: updated_at, type: String, output: true, description: Time of its last change.}
  # These are not outputs, so that they are blocks, as configurations for hashicorp/tfe may assume.
  - name: permissions
    type: Array
    default_from_api: true
    description: What the token may do with the module. It is only read.
    properties:
      - {name: can_delete, type: Boolean, output: true, description: Delete it.}
      - {name: can_resync, type: Boolean, output: true, description: Have its repository read again.}
      - {name: can_retry, type: Boolean, output: true, description: Repeat a setup that failed.}
  - name: test_config
    type: Array
    default_from_api: true
    description: Its test settings. It is only read.
    properties:
      - {name: tests_enabled, type: Boolean, output: true, description: Whether tests run for each commit.}
  - name: version_statuses
    type: Array
    default_from_api: true
    description: Its versions. It is only read.
    properties:
      - {name: version, type: String, output: true, description: The version number.}
      - {name: status, type: String, output: true, description: "How far publishing has got, such as `ok`."}
      - {name: error, type: String, output: true, description: Why publishing failed.}
  - name: vcs_repo
    type: Array
    default_from_api: true
    description: The repository that it is published from. It is only read.
    properties:
      - {name: identifier, type: String, output: true, description: Path of the repository.}
      - {name: display_identifier, type: String, output: true, description: The path as people see it.}
      - {name: branch, type: String, output: true, description: Branch that versions are published from.}
      - {name: tags, type: Boolean, output: true, description: Whether versions are published from tags.}
      - {name: tag_prefix, type: String, output: true, description: What those tags start with.}
      - {name: tags_regex, type: String, output: true, description: Pattern that those tags match.}
      - {name: source_directory, type: String, output: true, description: Folder that holds the module.}
      - {name: ingress_submodules, type: Boolean, output: true, description: Whether Git submodules are fetched too.}
      - {name: oauth_token_id, type: String, output: true, description: ID of the OAuth token that reaches the repository.}
      - {name: github_app_installation_id, type: String, output: true, description: ID of the GitHub App installation that reaches it.}
      - {name: service_provider, type: String, output: true, description: Kind of VCS that hosts it.}
      - {name: repository_http_url, type: String, output: true, description: Its address in a browser.}
      - {name: webhook_url, type: String, output: true, description: Address at which the VCS reports new commits.}
