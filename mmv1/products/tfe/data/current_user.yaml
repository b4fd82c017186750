name: CurrentUser
data_source: tfe_current_user
description: Reads the account that the provider's token acts as.
self_link: account/details
examples:
  - name: data_current_user
    expect: {username: admin, email: admin@example.com, is_service_account: "false"}
properties:
  - {name: username, type: String, output: true, description: Name of the account.}
  - {name: email, type: String, output: true, description: Its email address.}
  - {name: is_service_account, type: Boolean, output: true, description: Whether it stands for a team or an organization rather than a person.}
