"""What one client, or many, can make a worker hold. Each is checked by what the server did, never by the time taken."""

import asyncio
import json
import socket
from contextlib import ExitStack, suppress
from http.client import parse_headers
from itertools import pairwise

import pytest
import uvicorn
from fastapi.responses import PlainTextResponse
from uvicorn.server import ServerState

from serving import connect, free_port, metric, serve, wait_until
from slotlight.server.http.protocol import GuardedProtocol
from slotlight.server.lanes import PER_PASS, ShortLane
from slotlight.server.ledger import SWEEP_SECONDS, Ledger
from slotlight.server.refusals import Overloaded

KEY = {"x-api-key": "secret"}
PARSED = "slotlight_parse_duration_seconds_count"
DROPPED = "slotlight_connections_dropped_total"
UNSKIPPED = "play the song we heard on that trip " * 8  # 64 words with no stutter, whose weights would be zeros
BUDGET = 4 << 20
BACKLOG = 16
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: test\r\n%s\r\n"


@pytest.fixture(scope="module")
def server():
    port = free_port()
    options = ["--max-buffered-bytes", BUDGET, "--stall-seconds", 600, "--wyoming-port", port]
    options += ["--backlog", BACKLOG, "--long-backlog", 4 * BACKLOG]
    with serve(*options, env={"SLOTLIGHT_API_KEY": "secret"}) as server:
        server.client.headers.update(KEY)
        server.client.headers["connection"] = "close"  # an idle connection may be dropped for room
        server.wyoming = ("127.0.0.1", port)
        yield server
        assert not [line for line in server.log.splitlines() if '"error"' in line]


@pytest.fixture
def opened(server):
    """Opens a connection, sends on it and closes it after the test."""
    with ExitStack() as stack:

        def open_(data, address=("127.0.0.1", server.port)):
            connection = stack.enter_context(socket.create_connection(address, timeout=60))
            with suppress(ConnectionError):
                connection.sendall(data)
            return connection

        yield open_


def post(path, body, key=b"secret"):
    content = json.dumps(body).encode()
    head = b"POST %s HTTP/1.1\r\nHost: test\r\nX-API-Key: %s\r\nContent-Length: %d\r\n\r\n"
    return head % (path.encode(), key, len(content)) + content


def reply(stream):
    status = int(stream.readline().split()[1])
    return status, stream.read(int(parse_headers(stream)["content-length"]))


def status(connection):
    return int(connection.recv(12)[-3:])


def parsed_once_quiet(server):
    """How many utterances have been parsed, once a few turns of the long lane have passed with no other."""
    counts = []

    def is_quiet():
        for _ in range(3):
            server.client.post("/parse", json={"text": " " * 200}).raise_for_status()
        counts.append(metric(server, PARSED, length="33+"))
        return len(counts) > 1 and counts[-1] == counts[-2]

    wait_until(is_quiet)
    return counts[-1]


@pytest.mark.parametrize(("path", "key"), [("/parse", b"secret"), ("/model/parse", b"none")])
def test_unfinished_uploads_make_way_for_a_small_request(server, opened, path, key):
    before, small = metric(server, DROPPED, cause="memory"), post("/parse", {"text": "hi"})
    slow_but_small = opened(small[:-5])
    for _ in range(12):
        opened(post(path, {"text": "a" * 1_000_000}, key)[:-5])
    wait_until(lambda: metric(server, DROPPED, cause="memory") >= before + 8)
    slow_but_small.sendall(small[-5:])
    assert status(slow_but_small) == 200


def test_a_client_that_waits_for_100_continue_is_answered(opened):
    head, body = post("/parse", {"text": "hi"}).split(b"\r\n\r\n")
    connection = opened(head + b"\r\nExpect: 100-continue\r\n\r\n")
    assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
    connection.sendall(body)
    assert status(connection) == 200


def test_a_wrong_key_is_refused_before_the_body_is_sent(opened):
    assert status(opened(post("/parse", {"text": "hi"}, b"wrong")[:-5])) == 401


def test_a_body_larger_than_the_budget_still_gets_its_413(server):
    assert (
        server.client.post("/parse", content=b" " * 2 * BUDGET, headers={"connection": "keep-alive"}).status_code == 413
    )


@pytest.mark.parametrize(
    "unfinished",
    [
        b'{"text": "' + b"a" * 1_000_000,
        b'{"type": "ping", "data_length": 2, "data": {"a": [%s[]]}}\n' % (b"[]," * 20_000),
    ],
    ids=["long", "large once decoded"],
)
def test_unfinished_wyoming_events_make_way_too(server, opened, unfinished):
    before = metric(server, DROPPED, cause="memory")
    for _ in range(12):
        opened(unfinished, server.wyoming)
    wait_until(lambda: metric(server, DROPPED, cause="memory") >= before + 8)
    assert b"pong" in opened(b'{"type": "ping"}\n', server.wyoming).recv(100)


def test_a_large_batch_is_sent_as_it_is_made_and_is_the_same(server):
    request = {"top_k": 1000, "now": "2027-03-09T07:00Z"}
    texts = [f"wake me in {minutes} minutes " * 8 for minutes in range(40)]
    batch = server.client.post("/parse/batch", json={"texts": texts} | request)
    assert batch.headers["transfer-encoding"] == "chunked"
    assert batch.json()["results"] == [server.client.post("/parse", json={"text": t} | request).json() for t in texts]


@pytest.mark.parametrize("texts", [1, 20])
def test_an_http_1_0_client_gets_no_chunks(opened, texts):
    request = post("/parse/batch", {"texts": ["a " * 64] * texts, "top_k": 1000}).replace(b"HTTP/1.1", b"HTTP/1.0")
    with opened(request).makefile("rb") as reply:
        head, _, body = reply.read().partition(b"\r\n\r\n")
    assert b"chunked" not in head
    assert len(json.loads(body)["results"]) == texts


def test_a_fault_in_the_last_text_of_a_large_batch_is_still_a_422(server):
    refused = server.client.post("/parse/batch", json={"texts": ["a " * 64] * 99 + ["a " * 257], "top_k": 1000})
    assert (refused.status_code, refused.json()["detail"][:10]) == (422, "texts[99]:")


def test_a_batch_waits_for_a_client_that_is_not_reading(server, opened):
    before = parsed_once_quiet(server)
    assert status(opened(post("/parse/batch", {"texts": ["a " * 128] * 256, "top_k": 1000}))) == 200
    assert parsed_once_quiet(server) < before + 128


def test_unread_replies_are_dropped_when_others_need_the_room(server, opened):
    before = metric(server, DROPPED)
    for _ in range(4):
        assert status(opened(post("/parse", {"text": UNSKIPPED, "explain": "all"}) * 2)) == 200
    assert metric(server, DROPPED) > before


def test_a_reply_larger_than_the_budget_reaches_a_client_that_reads(server):
    assert len(server.client.post("/parse", json={"text": UNSKIPPED, "explain": "all"}).content) > BUDGET


def test_abandoned_batches_are_dropped(server, opened):
    before = parsed_once_quiet(server)
    for _ in range(8):
        opened(post("/parse/batch", {"texts": ["a " * 256] * 256, "explain": "none"})).close()
    assert parsed_once_quiet(server) < before + 4 * 256


def test_waiting_batches_do_not_count_against_short_texts(server, opened):
    for _ in range(BACKLOG + 1):
        opened(post("/parse/batch", {"texts": ["a " * 64] * 256, "explain": "none"}))
        assert server.client.post("/parse", json={"text": "hi"}).status_code == 200


@pytest.mark.parametrize("text", ["hi", "play some jazz " * 20])
def test_a_half_closed_connection_gets_its_replies_and_is_closed(opened, text):
    connection = opened(post("/parse", {"text": text}) * 20)
    connection.shutdown(socket.SHUT_WR)
    with connection.makefile("rb") as stream:
        assert [reply(stream)[0] for _ in range(20)] == [200] * 20
        assert stream.read() == b""


def test_pipelined_requests_are_answered_in_order_and_are_not_overload(opened):
    texts = [f"wake me in {minutes} minutes" for minutes in range(400)]
    with opened(b"".join(post("/parse", {"text": text}) for text in texts)).makefile("rb") as stream:
        assert [json.loads(reply(stream)[1])["text"] for _ in texts] == texts


def test_a_flood_of_pipelined_requests_is_left_in_the_socket(server):
    before = metric(server, "process_resident_memory_bytes")
    with connect(server) as connection, suppress(TimeoutError):
        connection.settimeout(1)
        connection.sendall(HEALTH % b"" * 500_000)
    assert metric(server, "process_resident_memory_bytes") < before + 20e6


@pytest.mark.parametrize(
    ("headers", "expected"),
    [
        (b"X: %s\r\n" % (b"a" * (65_536 - len(HEALTH % b"X: \r\n"))), 200),
        (b"X: %s\r\n" % (b"a" * (65_537 - len(HEALTH % b"X: \r\n"))), 400),
        (b"X: %s\r\n" % (b"a" * 995) * 66, 400),
        (b"a:b\r\n" * 255, 200),
        (b"a:b\r\n" * 256, 400),
    ],
    ids=["at the limit", "a byte more", "many lines", "256 fields", "257 fields"],
)
def test_the_header_limits_hold_for_a_request_that_arrives_whole(opened, headers, expected):
    assert status(opened(HEALTH % headers)) == expected


@pytest.mark.parametrize("trailers", [b"X: " + b"a" * 70_000, b"a:b\r\n" * 300], ids=["long", "many"])
def test_trailers_are_limited_as_headers_are(opened, trailers):
    head = b"POST /model/parse HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n"
    assert status(opened(head + trailers)) == 400


def test_a_crowd_is_served_in_order_and_leaves_the_loop_free_to_accept():
    async def run():
        lane, outcomes, seen = ShortLane(100), [], [0]

        async def ask(number):
            try:
                await lane.enter()
                outcomes.append(number)
            except Overloaded:
                outcomes.append(None)

        crowd = asyncio.gather(*map(ask, range(150)))
        while not crowd.done():
            await asyncio.sleep(0)
            seen.append(len(outcomes))
        await ask("later")
        return outcomes, max(after - before for before, after in pairwise(seen))

    assert asyncio.run(run()) == ([*range(100), *[None] * 50, "later"], PER_PASS)


def test_an_idle_connection_is_closed_only_after_the_keep_alive_time(monkeypatch):
    async def run(seconds):
        GuardedProtocol.ledger = ledger = Ledger(BUDGET, stall_seconds=10)
        config, state = uvicorn.Config(PlainTextResponse("ok"), log_config=None, interface="asgi3"), ServerState()
        async with await asyncio.get_running_loop().create_server(
            lambda: GuardedProtocol(config, state, {}), "127.0.0.1", 0
        ) as listener:
            reader, writer = await asyncio.open_connection(*listener.sockets[0].getsockname())
            writer.write(HEALTH % b"")
            await reader.readuntil(b"ok")
            [account] = ledger.accounts
            account.since -= seconds
            with suppress(TimeoutError):
                await asyncio.wait_for(ledger.sweep(), 1.5 * SWEEP_SECONDS)
            is_open = account.is_open
            writer.close()
        return is_open

    monkeypatch.setattr(GuardedProtocol, "ledger", None, raising=False)
    assert (asyncio.run(run(65)), asyncio.run(run(76))) == (True, False)
