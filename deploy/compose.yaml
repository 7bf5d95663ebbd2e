# The service, Prometheus and Grafana, published on loopback only. See docs/deployment.md.
name: slotlight

x-hardened: &hardened
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  slotlight:
    <<: *hardened
    build: ..
    ports: ["127.0.0.1:8000:8000"]
    environment:
      SLOTLIGHT_API_KEY: ${SLOTLIGHT_API_KEY:?choose a key and put it in deploy/.env}
      SLOTLIGHT_BUNDLES: ${SLOTLIGHT_BUNDLES:-}
      SLOTLIGHT_WORKERS: "0" # one for each of `cpus`
    cpus: ${SLOTLIGHT_CPUS:-1}
    # A folder, since a mounted file would not follow its replacement.
    volumes: ["./models:/models:ro"]
    read_only: true
    tmpfs: [/tmp]
    stop_grace_period: 30s # 1 s of draining, then up to 25 s for requests in flight

  prometheus:
    <<: *hardened
    image: prom/prometheus:v3.5.0
    ports: ["127.0.0.1:9090:9090"]
    secrets: [api_key]
    volumes: ["./prometheus:/etc/prometheus:ro", "prometheus:/prometheus"]

  grafana:
    <<: *hardened
    image: grafana/grafana:12.1.0
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?choose a password and put it in deploy/.env}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/slotlight.json
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
    volumes:
      - ./grafana/provisioning/datasources:/etc/grafana/provisioning/datasources:ro
      - ./grafana/provisioning/dashboards:/etc/grafana/provisioning/dashboards:ro
      - ./grafana/dashboards:/etc/grafana/dashboards:ro
      - grafana:/var/lib/grafana

secrets:
  api_key:
    environment: SLOTLIGHT_API_KEY

volumes:
  prometheus:
  grafana:
