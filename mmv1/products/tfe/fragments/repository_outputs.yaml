name: RepositoryOutputs
properties:
  - {name: identifier, type: String, description: Path of the repository at its provider.}
  - {name: branch, type: String, description: Branch that is followed. Empty is the repository's default branch.}
  - {name: ingress_submodules, type: Boolean, description: Whether Git submodules are fetched too.}
  - {name: oauth_token_id, type: String, description: ID of the OAuth token of the VCS connection.}
  - {name: github_app_installation_id, type: String, description: ID of the GitHub App installation that gives access.}
