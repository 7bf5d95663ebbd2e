"""Needs prometheus and promtool."""

import math
import re
import subprocess
from pathlib import Path

import yaml

from deploy.queries import ALERTS, DEPLOY, PANELS, VARIABLES
from serving import free_port, running, serve, wait_until

TEXTS = ["wake me at six", "play some jazz in the kitchen", "what is the weather " * 9, ""]


def test_alerts_fire_on_their_faults_alone():
    cases = Path(__file__).with_name("alerts_test.yml")
    assert set(re.findall(r"alertname: (\w+)", cases.read_text())) == ALERTS.keys()
    subprocess.run(["promtool", "test", "rules", cases], check=True)


def prometheus_for(server, key, folder):
    """Prometheus with Compose's configuration, but for its addresses and pace."""
    config = yaml.safe_load((DEPLOY / "prometheus/prometheus.yml").read_text())
    config["global"] = {"scrape_interval": "1s", "evaluation_interval": "1s"}
    config["rule_files"] = [str(DEPLOY / "prometheus" / name) for name in config["rule_files"]]
    [job] = config["scrape_configs"]
    job["static_configs"][0]["targets"] = [f"127.0.0.1:{server.port}"]
    job["authorization"]["credentials_file"] = "key"
    (folder / "key").write_text(key)
    (folder / "prometheus.yml").write_text(yaml.safe_dump(config))
    port = free_port()
    options = [f"--config.file={folder}/prometheus.yml", f"--storage.tsdb.path={folder}/data"]
    return running(["prometheus", *options, f"--web.listen-address=127.0.0.1:{port}"], port, ready="/-/ready")


def test_every_dashboard_query_returns_data(tmp_path, subtests):
    with (
        serve("--workers", 2, env={"SLOTLIGHT_API_KEY": "secret"}) as server,
        prometheus_for(server, "secret", tmp_path) as prometheus,
    ):

        def ask(route, **params):
            return prometheus.client.get(f"/api/v1/{route}", params=params).raise_for_status().json()["data"]

        def values(query):
            query = query.replace("$__rate_interval", "1m").replace("$model", ".*")
            return [float(series["value"][1]) for series in ask("query", query=query)["result"]]

        def send_until_scraped():
            for text in TEXTS:
                server.client.post("/parse", json={"text": text}, headers={"X-API-Key": "secret"}).raise_for_status()
            assert server.client.post("/parse", json={"text": "no key"}).status_code == 401
            return values('count_over_time(up{job="slotlight"}[1m]) >= 5')

        wait_until(send_until_scraped, pause=0.3)
        for query in PANELS:
            with subtests.test(query):
                found = values(query)
                assert found
                assert all(map(math.isfinite, found))
                assert max(found) > 0 or "reloads" in query
        for query in VARIABLES:
            series, label = re.fullmatch(r"label_values\((\w+), (\w+)\)", query).groups()
            assert ask(f"label/{label}/values", **{"match[]": series}) == ["assistant-en"]
        rules = [rule for group in ask("rules")["groups"] for rule in group["rules"]]
        assert {rule["name"]: rule["health"] for rule in rules} == dict.fromkeys(ALERTS, "ok")
