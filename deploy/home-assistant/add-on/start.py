"""Serve with the Supervisor's token, and tell the Supervisor once the Wyoming port is open."""

import json
import os
import socket
import sys
import threading
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

from slotlight.cli import main

PORT = 10500
SUPERVISOR = "http://supervisor"
TOKEN = os.environ["SUPERVISOR_TOKEN"]


def announce() -> None:
    service = {"service": "wyoming", "config": {"uri": f"tcp://{socket.gethostname()}:{PORT}"}}
    headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"}
    request = urllib.request.Request(f"{SUPERVISOR}/discovery", json.dumps(service).encode(), headers)
    while True:
        time.sleep(2)
        with (
            suppress(OSError),
            socket.create_connection(("127.0.0.1", PORT)),
            urllib.request.urlopen(request, timeout=30),
        ):
            return


model = json.loads(Path("/data/options.json").read_text())["model"]
os.environ["SLOTLIGHT_HOME_ASSISTANT_TOKEN"] = TOKEN
sys.argv[1:] = ["serve", model, "--host=127.0.0.1", f"--home-assistant={SUPERVISOR}/core"]
sys.argv += ["--wyoming-host=0.0.0.0", f"--wyoming-port={PORT}"]
threading.Thread(target=announce, daemon=True).start()
main()
