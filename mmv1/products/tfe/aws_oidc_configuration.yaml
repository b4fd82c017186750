name: AWSOIDCConfiguration
resource: tfe_aws_oidc_configuration
description: How a `tfe_hyok_configuration` signs in to AWS to use its key.
type: aws-oidc-configurations
self_link: oidc-configurations/{{id}}
create_url: organizations/{{organization}}/oidc-configurations
visible_with: [can-update-hyok-configuration]
update: {method: patch}
import_format: ["{{id}}"]
examples:
  - name: aws_oidc_configuration
    update: {role_arn: '"arn:aws:iam::111122223333:role/state-keys"'}
properties:
  - include: fragments/organization.yaml
  - {name: role_arn, type: String, required: true, description: ARN of the IAM role to assume.}
