name: ProjectOAuthClient
resource: tfe_project_oauth_client
description: Opens a VCS connection to one project, where it is not open to the whole organization.
shape: member
type: projects
self_link: oauth-clients/{{oauth_client_id}}
includes: [projects]
members: projects
find: {match: {id: "{{project_id}}"}}
create_url: oauth-clients/{{oauth_client_id}}/relationships/projects
parent: projects/{{project_id}}
visible_with: [read]
id_format: "{{project_id}}_{{oauth_client_id}}"
import_format: ["{{organization}}/{{project_id}}/{{oauth_client}}", "{{project_id}}_{{oauth_client_id}}"]
import_lookup:
  oauth_client_id:
    url: organizations/{{organization}}/oauth-clients
    match: {name: "{{oauth_client}}"}
examples:
  - name: project_oauth_client
    import_id: "{{tfe_project.platform.organization}}/{{project_id}}/{{tfe_oauth_client.github.name}}"
properties:
  - {name: oauth_client_id, type: String, required: true, immutable: true, url_param_only: true, description: ID of the OAuth client.}
  - {name: project_id, type: String, required: true, immutable: true, api_name: id, description: ID of the project.}
