version: v1
endpoint_setting: gke_hub_custom_endpoint
