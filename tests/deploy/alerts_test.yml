# For `promtool test rules`. Each alert fires on its fault, and none on a healthy service.
rule_files: [../../deploy/prometheus/alerts.yml]

tests:
  - name: healthy, with refused input, a draining pod, slow batches, a rollout and a model that is little used
    interval: 1m
    input_series:
      - {series: 'up{job="slotlight", instance="a"}', values: 1x70}
      - {series: 'up{job="slotlight", instance="b"}', values: 1 0 0 0 1x66}
      - {series: 'slotlight_request_duration_seconds_count{route="/parse", status="200"}', values: 0+1000x70}
      - {series: 'slotlight_request_duration_seconds_count{route="/parse", status="422"}', values: 0+500x70}
      - {series: 'slotlight_request_duration_seconds_count{route="/parse", status="503"}', values: 0+5x70}
      - {series: 'slotlight_request_duration_seconds_count{route="/readyz", status="503"}', values: 0+500x70}
      - {series: 'slotlight_request_duration_seconds_bucket{route="/parse", status="200", le="0.05"}', values: 0+995x70}
      - {series: 'slotlight_request_duration_seconds_bucket{route="/parse", status="200", le="1.0"}', values: 0+1000x70}
      - {series: 'slotlight_request_duration_seconds_bucket{route="/parse", status="200", le="+Inf"}', values: 0+1000x70}
      - {series: 'slotlight_request_duration_seconds_bucket{route="/parse/batch", status="200", le="0.05"}', values: 0x70}
      - {series: 'slotlight_request_duration_seconds_bucket{route="/parse/batch", status="200", le="1.0"}', values: 0+99x70}
      - {series: 'slotlight_request_duration_seconds_bucket{route="/parse/batch", status="200", le="+Inf"}', values: 0+99x70}
      - {series: 'slotlight_reloads_total{model="home", outcome="loaded"}', values: 0 1x69}
      - {series: 'slotlight_reloads_total{model="home", outcome="refused"}', values: 0x70}
      - {series: 'slotlight_model_workers{model="home", version="old", instance="a"}', values: 2x5 stale}
      - {series: 'slotlight_model_workers{model="home", version="new", instance="a"}', values: _x6 2x64}
      - {series: 'slotlight_model_workers{model="home", version="new", instance="b"}', values: 2x70}
      - {series: 'slotlight_results_total{model="home", intent="on"}', values: 0+900x70}
      - {series: 'slotlight_results_total{model="home", intent="out_of_scope"}', values: 0+100x70}
      - {series: 'slotlight_results_total{model="quiet", intent="out_of_scope"}', values: 0+1x70}
    promql_expr_test:
      - {expr: 'count_over_time(ALERTS{alertstate="firing"}[70m])', eval_time: 70m, exp_samples: []}

  - name: an instance stops, and then every target is gone
    interval: 1m
    input_series:
      - {series: 'up{job="slotlight", instance="a"}', values: 1x10 stale}
      - {series: 'up{job="slotlight", instance="b"}', values: 0x10 stale}
    alert_rule_test:
      - {alertname: SlotlightDown, eval_time: 10m}
      - alertname: SlotlightInstanceDown
        eval_time: 10m
        exp_alerts:
          - exp_labels: {severity: warning, job: slotlight, instance: b}
            exp_annotations: {summary: b does not answer.}
      - alertname: SlotlightDown
        eval_time: 13m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: No instance answers.}

  - name: failures, overload and slowness
    interval: 1m
    input_series:
      - {series: 'slotlight_request_duration_seconds_count{route="/parse", status="200"}', values: 0+90x20}
      - {series: 'slotlight_request_duration_seconds_count{route="/model/parse", status="500"}', values: 0+2x20}
      - {series: 'slotlight_request_duration_seconds_count{route="/parse/batch", status="503"}', values: 0+8x20}
      - {series: 'slotlight_request_duration_seconds_count{route="/healthz", status="200"}', values: 0+900x20}
      - {series: 'slotlight_request_duration_seconds_bucket{route="/parse", status="200", le="0.05"}', values: 0+85x20}
      - {series: 'slotlight_request_duration_seconds_bucket{route="/parse", status="200", le="1.0"}', values: 0+90x20}
      - {series: 'slotlight_request_duration_seconds_bucket{route="/parse", status="200", le="+Inf"}', values: 0+90x20}
    alert_rule_test:
      - alertname: SlotlightErrors
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: 2% of requests fail. The log has the cause.}
      - alertname: SlotlightOverloaded
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: 8% of requests are turned away. Add workers or replicas.}
      - alertname: SlotlightSlow
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "The p99 of single parses, waiting included, is over 50 ms."}

  - name: a refused bundle, mixed versions and many rejections
    interval: 1m
    input_series:
      - {series: 'slotlight_reloads_total{model="home", outcome="refused"}', values: 0 0 1x40}
      - {series: 'slotlight_model_workers{model="home", version="old", instance="a"}', values: 2x40}
      - {series: 'slotlight_model_workers{model="home", version="new", instance="b"}', values: 2x40}
      - {series: 'slotlight_results_total{model="home", intent="on"}', values: 0+60x40}
      - {series: 'slotlight_results_total{model="home", intent="out_of_scope"}', values: 0+40x40}
    alert_rule_test:
      - alertname: SlotlightReloadRefused
        eval_time: 3m
        exp_alerts:
          - exp_labels: {severity: warning, model: home}
            exp_annotations: {summary: A new bundle of home was refused. Mend it before an instance restarts.}
      - alertname: SlotlightVersionsDiffer
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, model: home}
            exp_annotations: {summary: 2 versions of home are answering.}
      - alertname: SlotlightRejectsOften
        eval_time: 40m
        exp_alerts:
          - exp_labels: {severity: warning, model: home}
            exp_annotations: {summary: home rejects 40% of utterances as out of scope.}
