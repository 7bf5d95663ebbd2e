"""Reloads, workers, overload and shutdown, on real processes."""

import json
import os
import shutil
import signal
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

import httpx2
import pytest
from msgspec.structs import replace

from serving import connect, metric, serve, wait_until
from slotlight.bundle.archive import SHIPPED, read_bundle, write_bundle
from training_runs import TINY

PARSED = "slotlight_parse_duration_seconds_count"
LONG_BATCH = {"texts": ["lamp " * 100] * 256}
BODY = b'{"text": "play some jazz"}'
REQUEST = b"POST /parse HTTP/1.1\r\nHost: test\r\nContent-Length: %d\r\n\r\n%s" % (len(BODY), BODY)


def version(server, **options):
    return server.client.post("/parse", json={"text": "hi", **options}).json()["model"]["version"]


def workers(server):
    entries = map(json.loads, server.log.splitlines())
    return [entry["pid"] for entry in entries if entry["message"] == "model loaded"]


def is_listening(server):
    with suppress(ConnectionError), connect(server):
        return True


def write_variant(path, threshold):
    bundle = read_bundle(TINY)
    write_bundle(replace(bundle, manifest=replace(bundle.manifest, threshold=threshold)), path)
    return read_bundle(path).version


@contextmanager
def traffic(server):
    """Parse without pause until the block ends, and count the outcomes."""
    outcomes, stop = Counter(), threading.Event()

    def send():
        with httpx2.Client(base_url=server.url, trust_env=False) as client:
            for _ in range(200_000):
                try:
                    outcomes[client.post("/parse", content=BODY).status_code] += 1
                except httpx2.TransportError as error:
                    outcomes[type(error).__name__] += 1
                if stop.wait(0.001):
                    return

    thread = threading.Thread(target=send)
    thread.start()
    try:
        yield outcomes
    finally:
        stop.set()
        thread.join()


def test_several_bundles_answer_by_name():
    with serve(TINY, SHIPPED) as server:
        assert version(server) == version(server, model="tiny") != version(server, model="assistant-en")


def test_a_replaced_file_is_served_and_a_corrupt_one_refused_with_no_failed_request(tmp_path):
    path = tmp_path / "live.slotlight"
    shutil.copy(TINY, path)
    with serve(path, "--reload-seconds", 0.02) as server, traffic(server) as outcomes:
        second = write_variant(path, 0.25)
        wait_until(lambda: version(server) == second)
        path.write_bytes(TINY.read_bytes()[:1000])
        wait_until(lambda: metric(server, "slotlight_reloads_total", outcome="refused"))
        assert version(server) == second
        assert "not a whole bundle" in server.log
        third = write_variant(path, 0.75)
        wait_until(lambda: metric(server, "slotlight_model_workers", version=third) == 1)
        assert second not in server.client.get("/metrics").text
    assert set(outcomes) == {200}


def test_workers_follow_a_symlink_swap_add_up_their_metrics_and_outlive_a_death(tmp_path):
    # The layout of a Kubernetes volume, whose files are links through ..data.
    first, second = (write_variant(tmp_path / name / "live.slotlight", at) for name, at in (("a", 0.25), ("b", 0.75)))
    (tmp_path / "..data").symlink_to("a")
    (tmp_path / "live.slotlight").symlink_to("..data/live.slotlight")
    with serve(tmp_path / "live.slotlight", "--workers", 2, "--reload-seconds", 0.02) as server:
        wait_until(lambda: metric(server, "slotlight_model_workers", version=first) == 2)
        (tmp_path / "next").symlink_to("b")
        (tmp_path / "next").replace(tmp_path / "..data")
        wait_until(lambda: metric(server, "slotlight_model_workers", version=second) == 2)

        def parse_on_a_new_connection(_):
            return server.client.post("/parse", content=BODY, headers={"connection": "close"}).status_code

        with ThreadPoolExecutor(8) as pool:
            assert set(pool.map(parse_on_a_new_connection, range(300))) == {200}
        assert metric(server, PARSED) == 300

        (tmp_path / "b" / "live.slotlight").write_bytes(b"gone bad")
        server.client.headers["connection"] = "close"
        server.client.get("/healthz")  # ends the kept connection, which may lead to the worker that is to die
        os.kill(workers(server)[0], signal.SIGKILL)
        wait_until(lambda: len(workers(server)) == 3)
        assert metric(server, PARSED) == 300
        assert metric(server, "slotlight_model_workers", version=second) == 2


def test_workers_are_replaced_on_sighup_and_follow_a_killed_parent(tmp_path):
    with serve(TINY, "--workers", 2, env={"TMPDIR": str(tmp_path)}) as server:
        server.client.headers["connection"] = "close"
        wait_until(lambda: len(workers(server)) == 2)
        server.process.send_signal(signal.SIGHUP)
        wait_until(lambda: server.log.count("Finished server process") == 2, 120)
        wait_until(lambda: metric(server, "slotlight_model_workers") == 2)
        server.process.kill()
        wait_until(lambda: not is_listening(server), pause=0.2)
        wait_until(lambda: not list(tmp_path.glob("slotlight-*")))


def test_sigterm_turns_readiness_off_and_finishes_what_is_in_flight():
    with serve("--drain-seconds", 2) as server, ThreadPoolExecutor(1) as pool, connect(server) as half_sent:
        half_sent.sendall(REQUEST[:-5])
        batch = pool.submit(server.client.post, "/parse/batch", json=LONG_BATCH)
        wait_until(lambda: metric(server, PARSED))
        server.process.terminate()
        wait_until(lambda: server.client.get("/readyz").status_code == 503)
        assert server.client.post("/parse", content=BODY).status_code == 200

        wait_until(lambda: not is_listening(server), pause=0.2)
        half_sent.sendall(REQUEST[-5:])
        assert half_sent.recv(100).startswith(b"HTTP/1.1 200")
        assert len(batch.result().json()["results"]) == 256
        assert server.process.wait(30) == 0


@pytest.fixture(scope="module")
def cramped():
    with serve("--backlog", 4, "--long-backlog", 1, "--stall-seconds", 1) as running:
        yield running


def test_a_short_parse_passes_a_batch_and_a_second_batch_is_turned_away(cramped):
    with ThreadPoolExecutor(1) as pool:
        before = metric(cramped, PARSED, length="33+")
        batch = pool.submit(cramped.client.post, "/parse/batch", json=LONG_BATCH)
        wait_until(lambda: metric(cramped, PARSED, length="33+") > before)
        assert cramped.client.post("/parse", content=BODY).status_code == 200
        refused = cramped.client.post("/parse/batch", json={"texts": ["hi"] * 10})
        assert (refused.status_code, refused.headers["retry-after"]) == (503, "1")
        assert metric(cramped, PARSED, length="33+") < before + 256
        assert batch.result().status_code == 200


def test_short_requests_past_the_backlog_get_503(cramped):
    with ExitStack() as stack:
        connections = [stack.enter_context(connect(cramped)) for _ in range(12)]
        for connection in connections:  # so that each has been accepted
            connection.sendall(b"HEAD /models HTTP/1.1\r\nHost: test\r\n\r\n")
            connection.recv(4096)
        cramped.process.send_signal(signal.SIGSTOP)  # so that all the requests are found waiting at once
        os.waitid(os.P_PID, cramped.process.pid, os.WSTOPPED)
        for connection in connections:
            connection.sendall(REQUEST)
        cramped.process.send_signal(signal.SIGCONT)
        assert Counter(connection.recv(12)[-3:] for connection in connections) == {b"200": 4, b"503": 8}


@pytest.mark.parametrize("sent", [b"", REQUEST[:30], REQUEST[:-5]])
def test_a_stalled_connection_is_closed(cramped, sent):
    with connect(cramped) as connection:
        connection.sendall(sent)
        assert connection.recv(100) == b""


def test_endless_headers_are_refused(cramped):
    with connect(cramped) as connection:
        connection.sendall(b"GET /healthz HTTP/1.1\r\nX: " + b"x" * 66_000)
        assert connection.recv(100).startswith(b"HTTP/1.1 400")
