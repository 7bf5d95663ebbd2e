global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  # The dashboard and the alerts expect this name.
  - job_name: slotlight
    # Without the key, /metrics leaves out intents and versions.
    authorization:
      credentials_file: /run/secrets/api_key
    static_configs:
      - targets: ["slotlight:8000"]
