name: TokenSecret
properties:
  - {name: token, type: String, output: true, sensitive: true, shown_once: true, description: The secret.}
