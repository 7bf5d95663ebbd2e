"""The shipped model under strain: start, reloads, a batch client, workers, shutdown and ten minutes of mixed load.

Needs massive-en, and wrk.
"""

import http.client
import json
import random
import re
import shutil
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import batched
from pathlib import Path
from statistics import median

from msgspec.structs import replace

import wrk
from common import arguments, dataset
from serving import metric, serve, wait_until
from slotlight.bundle.archive import SHIPPED, read_bundle, write_bundle

PARSED = "slotlight_parse_duration_seconds_count"
SOAK_SECONDS = 600


def resident_mb(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return round(int(re.search(r"VmRSS:\s+(\d+)", status)[1]) * 1024 / 1e6)


def post(server, body, connection=None, route="/parse"):
    connection = connection or http.client.HTTPConnection("127.0.0.1", server.port)
    connection.request("POST", route, json.dumps(body))
    reply = connection.getresponse()
    reply.read()
    return reply.status


def start(bodies, work):
    started = time.perf_counter()
    with serve() as server:
        post(server, bodies[0])
        print(f"start: first answer after {time.perf_counter() - started:.2f} s, {resident_mb(server)} MB resident")
        longest = [{"text": "lamp " * 256}, {"text": "lamp " * 64, "explain": "all"}]
        wrk.load(server, "/parse", [*longest, *bodies], seconds=3)
        time.sleep(1)
        print(f"start: {resident_mb(server)} MB after the test set and the longest texts")


def reloadable(work):
    """A file to serve, and two versions to replace it with."""
    bundle, live = read_bundle(SHIPPED), work / "live.slotlight"
    versions = [work / f"version-{number}.slotlight" for number in range(2)]
    for number, path in enumerate(versions):
        write_bundle(replace(bundle, manifest=replace(bundle.manifest, threshold=number / 100)), path)
    shutil.copy(SHIPPED, live)
    return live, versions


def reloads(bodies, work):
    live, versions = reloadable(work)
    with serve(live, "--reload-seconds", 0.05) as server, ThreadPoolExecutor(1) as pool:
        load, memory = pool.submit(wrk.load, server, "/parse", bodies, connections=8, seconds=30), []
        for number in range(51):
            content = versions[number % 2].read_bytes()
            (work / "next").write_bytes(content[:100_000] if number == 25 else content)
            (work / "next").replace(live)
            wait_until(lambda done=number: metric(server, "slotlight_reloads_total") > done, pause=0.1)
            memory.append(resident_mb(server))
        assert not load.done(), "the load ended before the reloads did"
        refused = metric(server, "slotlight_reloads_total", outcome="refused")
        print(f"reloads: 51, of which {refused:.0f} refused; MB at every tenth {memory[::10]}; {load.result()}")


def beside_batches(bodies, work):
    largest = {"texts": ["abcdefghijklmn " * 256] * 256}  # both limits at once, and just under 1 MiB
    with serve() as server, ThreadPoolExecutor(1) as pool:
        idle = wrk.load(server, "/parse", bodies)
        batches = pool.submit(wrk.load, server, "/parse/batch", [largest], seconds=17)
        time.sleep(0.5)
        busy = wrk.load(server, "/parse", bodies, seconds=16)
        print(f"batches: p99 {idle['p99']:.2f} ms idle, {busy['p99']:.2f} busy: {busy['p99'] / idle['p99']:.1f} times")
        print(f"batches: short {busy}, batch {batches.result()}")


def workers(bodies, work):
    with serve("--workers", 2) as server, ThreadPoolExecutor(8) as pool:
        wait_until(lambda: metric(server, "slotlight_model_workers") == 2)
        statuses = Counter(pool.map(lambda at: post(server, bodies[at % len(bodies)]), range(10_000)))
        print(f"workers: {dict(statuses)} sent, {metric(server, PARSED):.0f} counted")
        print(f"workers: {wrk.load(server, '/parse', bodies, connections=32)}")


def shutdown(bodies, work):
    def send_until_refused(server):
        outcomes, connection = Counter(), http.client.HTTPConnection("127.0.0.1", server.port)
        for at in range(100_000):
            try:
                outcomes[post(server, bodies[at % len(bodies)], connection)] += 1
            except OSError as error:
                return outcomes + Counter([type(error).__name__])
        return outcomes

    with serve("--drain-seconds", 1) as server, ThreadPoolExecutor(8) as pool:
        clients = [pool.submit(send_until_refused, server) for _ in range(8)]
        time.sleep(1)
        server.process.terminate()
        outcomes = sum((client.result() for client in clients), Counter())
        print(f"shutdown: {dict(outcomes)}, exit status {server.process.wait()}")


def soak(bodies, work):
    """Each client asks at its own fixed rate, while the bundle is replaced every 10 s."""
    (live, versions), texts = reloadable(work), [body["text"] for body in bodies]

    def some(count):
        return random.sample(texts, count)

    def contacts():
        return [{"slot": "person", "values": {f"name {random.random()}": [] for _ in range(200)}}]

    clients = {  # requests a second, route, body and the right status
        "short": (30, "/parse", lambda: random.choice(bodies), 200),
        "new connection": (5, "/parse", lambda: random.choice(bodies), 200),
        "Rasa": (5, "/model/parse", lambda: random.choice(bodies), 200),
        "lexicon": (1, "/parse", lambda: random.choice(bodies) | {"lexicon": contacts()}, 200),
        "long": (1, "/parse", lambda: {"text": " ".join(some(15))}, 200),
        "explain all": (1, "/parse", lambda: random.choice(bodies) | {"explain": "all"}, 200),
        "batch": (0.2, "/parse/batch", lambda: {"texts": some(128)}, 200),
        "too long": (1, "/parse", lambda: {"text": "lamp " * 300}, 422),
    }

    def ask(server, name):
        rate, route, make, expected = clients[name]
        kept = None if name == "new connection" else http.client.HTTPConnection("127.0.0.1", server.port)
        outcomes = Counter()
        for number in range(int(SOAK_SECONDS * rate)):
            time.sleep(max(0, started + number / rate - time.monotonic()))
            status = post(server, make(), kept, route)
            outcomes["right" if status == expected else f"{name}: {status}"] += 1
        return outcomes

    with serve(live, "--review-log", work / "review.jsonl") as server, ThreadPoolExecutor(len(clients)) as pool:
        started, memory = time.monotonic(), []
        asking = [pool.submit(ask, server, name) for name in clients]
        for number in range(SOAK_SECONDS // 10):
            shutil.copy(versions[number % 2], work / "next").replace(live)
            time.sleep(max(0, started + 10 * (number + 1) - time.monotonic()))
            memory.append(resident_mb(server))
            loaded = metric(server, "slotlight_reloads_total", outcome="loaded")
        outcomes = sum((client.result() for client in asking), Counter())
        by_minute = [median(minute) for minute in batched(memory, 6, strict=True)]
        print(f"soak: {dict(outcomes)}, {loaded:.0f} reloads; median MB by minute {by_minute}")


CHECKS = {check.__name__: check for check in (start, reloads, beside_batches, workers, shutdown, soak)}

if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--only", nargs="+", choices=CHECKS, default=list(CHECKS))
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    requests = [{"text": example.text} for example in dataset(options.data, "massive-en", "test").examples]
    for name in options.only:
        CHECKS[name](requests, options.work)
