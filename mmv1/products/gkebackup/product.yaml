version: v1
endpoint_setting: gke_backup_custom_endpoint
