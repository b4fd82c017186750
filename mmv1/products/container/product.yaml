version: v1
beta_version: v1beta1
endpoint_setting: container_custom_endpoint
