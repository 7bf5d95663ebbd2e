groups:
  - name: slotlight
    rules:
      - alert: SlotlightDown
        expr: absent(up{job="slotlight"} == 1)
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: No instance answers.

      - alert: SlotlightInstanceDown
        expr: up{job="slotlight"} == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} does not answer."

      # The shares count only the parsing routes, or probes would dilute them.
      - alert: SlotlightErrors
        expr: |
          sum(rate(slotlight_request_duration_seconds_count{route=~".*/parse.*", status=~"5..", status!="503"}[5m]))
            / sum(rate(slotlight_request_duration_seconds_count{route=~".*/parse.*"}[5m])) > 0.001
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $value | humanizePercentage }} of requests fail. The log has the cause."

      - alert: SlotlightOverloaded
        expr: |
          sum(rate(slotlight_request_duration_seconds_count{route=~".*/parse.*", status="503"}[5m]))
            / sum(rate(slotlight_request_duration_seconds_count{route=~".*/parse.*"}[5m])) > 0.01
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $value | humanizePercentage }} of requests are turned away. Add workers or replicas."

      - alert: SlotlightSlow
        expr: |
          histogram_quantile(0.99, sum by (le) (
            rate(slotlight_request_duration_seconds_bucket{route=~"(/model)?/parse", status="200"}[5m])
          )) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: The p99 of single parses, waiting included, is over 50 ms.

      - alert: SlotlightReloadRefused
        expr: sum by (model) (increase(slotlight_reloads_total{outcome="refused"}[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: "A new bundle of {{ $labels.model }} was refused. Mend it before an instance restarts."

      - alert: SlotlightVersionsDiffer
        expr: count by (model) (sum by (model, version) (slotlight_model_workers)) > 1
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} versions of {{ $labels.model }} are answering."

      - alert: SlotlightRejectsOften
        expr: |
          sum by (model) (increase(slotlight_results_total{intent="out_of_scope"}[30m]))
            / (sum by (model) (increase(slotlight_results_total[30m])) > 100) > 0.3
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.model }} rejects {{ $value | humanizePercentage }} of utterances as out of scope."
