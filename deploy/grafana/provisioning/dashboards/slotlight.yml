apiVersion: 1
providers:
  - name: slotlight
    type: file
    options:
      path: /etc/grafana/dashboards
