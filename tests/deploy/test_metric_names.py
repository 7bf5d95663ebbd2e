import re

from prometheus_client.parser import text_string_to_metric_families

from deploy.queries import ALERTS, PANELS, VARIABLES
from serving import serve


def test_the_dashboard_and_alerts_use_only_metrics_and_labels_that_exist():
    with serve() as server:
        server.client.post("/parse", json={"text": "wake me at six"}).raise_for_status()
        families = text_string_to_metric_families(server.client.get("/metrics").text)
    labels = {sample.name: set(sample.labels) for family in families for sample in family.samples}
    queries = [query for query in (*PANELS, *VARIABLES, *ALERTS.values()) if "up{" not in query]  # Prometheus's own
    assert queries
    for query in queries:
        names = set(re.findall(r"slotlight_\w+", query))
        assert names <= labels.keys(), query
        matched = re.findall(r'(\w+)[=!][=~]?"', query)
        grouped = re.findall(r"\w+", " ".join(re.findall(r"by \((.*?)\)", query)))
        assert {*matched, *grouped} <= set.intersection(*(labels[name] for name in names)), query
