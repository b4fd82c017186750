name: AdminSMTPSettings
data_source: tfe_admin_smtp_settings
description: Reads how Terraform Enterprise sends email. It needs a site administrator's token.
self_link: admin/smtp-settings
examples:
  - name: data_admin_smtp_settings
    expect: {id: smtp, enabled: "false", port: "25", auth: none}
properties:
  - {name: enabled, type: Boolean, output: true, description: Whether the server sends email.}
  - {name: host, type: String, output: true, description: Host name of the mail server.}
  - {name: port, type: Integer, output: true, description: Its port.}
  - {name: sender, type: String, output: true, description: Address that email comes from.}
  - {name: auth, type: String, output: true, description: How the server signs in to it.}
  - {name: username, type: String, output: true, description: Name that it signs in with.}
