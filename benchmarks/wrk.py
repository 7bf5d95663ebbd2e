"""Load from wrk, on loopback and for a set time."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

SERVER_CORE = os.cpu_count() - 1


def load(server, route, bodies, *, connections=1, seconds=5, headers=()):
    """Post the bodies in a cycle. Gives p50 and p99 in ms, the requests, their rate, and the failures."""
    with tempfile.NamedTemporaryFile("w") as file:
        file.writelines(json.dumps(body) + "\n" for body in bodies)
        file.flush()
        command = ["wrk", "-t1", f"-c{connections}", f"-d{seconds}s", "--timeout", "60s"]
        command += [part for header in ("Content-Type: application/json", *headers) for part in ("-H", header)]
        command += ["-s", str(Path(__file__).with_name("wrk.lua")), server.url + route, "--", file.name]
        printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return json.loads(printed.splitlines()[-1])


def cpu_ms(server):
    """The processor time that its threads have had. Other work on the machine adds little to it."""
    threads = Path(f"/proc/{server.process.pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e6


def pin(server):
    """The server gets the last core, and this process and its wrk the first."""
    for thread in Path(f"/proc/{server.process.pid}/task").iterdir():
        os.sched_setaffinity(int(thread.name), {SERVER_CORE})
    os.sched_setaffinity(0, {0})
    return server
