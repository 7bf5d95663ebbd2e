"""A real `slotlight serve` process on loopback, for tests and benchmarks."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx2
from prometheus_client.parser import text_string_to_metric_families


@dataclass
class Server:
    process: subprocess.Popen
    port: int
    url: str
    client: httpx2.Client
    log_file: Path

    @property
    def log(self):
        return self.log_file.read_text()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=60)


def wait_until(condition, seconds=60, pause=0.02):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(pause)
    return outcome


@contextmanager
def running(command, port, *, ready="/readyz", env=None, seconds=60):
    """Run a server until the block ends. It is given none of the caller's SLOTLIGHT_ variables."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("SLOTLIGHT_")}
    url = f"http://127.0.0.1:{port}"
    with (
        tempfile.NamedTemporaryFile() as log,
        httpx2.Client(base_url=url, timeout=60, trust_env=False) as client,
        subprocess.Popen(list(map(str, command)), stdout=log, stderr=log, env=inherited | (env or {})) as process,
    ):
        server = Server(process, port, url, client, Path(log.name))

        def is_ready():
            assert process.poll() is None, server.log
            with suppress(httpx2.TransportError):
                return client.get(ready).is_success

        try:
            wait_until(is_ready, seconds)
            yield server
        finally:
            client.close()
            process.terminate()


def serve(*arguments, env=None):
    port = free_port()
    command = [sys.executable, "-m", "slotlight", "serve", "--port", port, *arguments]
    return running(command, port, env={"SLOTLIGHT_DRAIN_SECONDS": "0"} | (env or {}))


def metric(server, name, headers=None, **labels):
    """The sum of the samples that have this name and these labels."""
    families = text_string_to_metric_families(server.client.get("/metrics", headers=headers).text)
    samples = (sample for family in families for sample in family.samples if sample.name == name)
    return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())
