"""The PromQL of the dashboard and the alerts."""

import json
from pathlib import Path

import yaml

DEPLOY = Path(__file__).parents[2] / "deploy"
_dashboard = json.loads((DEPLOY / "grafana/dashboards/slotlight.json").read_text())
_groups = yaml.safe_load((DEPLOY / "prometheus/alerts.yml").read_text())["groups"]

PANELS = [target["expr"] for panel in _dashboard["panels"] for target in panel["targets"]]
VARIABLES = [variable["query"] for variable in _dashboard["templating"]["list"] if variable["type"] == "query"]
ALERTS = {rule["alert"]: rule["expr"] for group in _groups for rule in group["rules"]}
