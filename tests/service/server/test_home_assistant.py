"""The Wyoming service of a real server, through the `wyoming` package's own client."""

import asyncio
import socket

import pytest
from msgspec.structs import replace
from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient
from wyoming.error import Error
from wyoming.event import Event, read_event
from wyoming.info import Describe, Info
from wyoming.intent import Entity, Intent, NotRecognized, Recognize
from wyoming.ping import Ping, Pong

from serving import free_port, metric, serve
from slotlight.bundle.archive import SHIPPED, read_bundle, write_bundle
from slotlight.server.settings import ServeSettings


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """The shipped model, and a copy that claims to be Portuguese."""
    bundle, copy = read_bundle(SHIPPED), tmp_path_factory.mktemp("models") / "casa.slotlight"
    write_bundle(replace(bundle, manifest=replace(bundle.manifest, language="pt-BR")), copy)
    port = free_port()
    with serve(SHIPPED, copy, "--wyoming-port", port, "--max-body-bytes", 20_000, "--stall-seconds", 2) as server:
        server.wyoming = ("127.0.0.1", port)
        yield server
        assert "Traceback" not in server.log


def exchange(server, *events):
    """The reply to each event, on one connection."""

    async def run():
        async with AsyncTcpClient(*server.wyoming, read_timeout=60) as client:
            for event in events:
                await client.write_event(event)
            return [await client.read_event() for _ in events]

    return asyncio.run(run())


def ask(server, request, expected):
    (reply,) = exchange(server, request if isinstance(request, Event) else request.event())
    assert expected.is_type(reply.type), reply
    return expected.from_event(reply)


def send_bytes(server, content):
    """Every event that the server sends before it hangs up."""
    with socket.create_connection(server.wyoming, timeout=60) as connection, connection.makefile("rb") as stream:
        connection.sendall(content)
        return list(iter(lambda: read_event(stream), None))


def test_info_lists_an_installed_model_for_each_language(server):
    (program,) = ask(server, Describe(), Info).intent
    assert (program.name, program.installed) == ("slotlight", True)
    models = [(model.name, model.installed, model.languages) for model in program.models]
    assert models == [(SHIPPED.stem, True, ["en"]), ("casa", True, ["pt-BR"])]


@pytest.mark.parametrize(
    "request_", [Transcript("play some jazz", {"conversation_id": "1"}, "en"), Recognize("play some jazz")]
)
def test_intent(server, request_):
    assert ask(server, request_, Intent) == Intent("play_music", [Entity("music_genre", "jazz")])


@pytest.mark.parametrize("text", ["zxqv blorf wug", "", "{{ zxqv }} blorf wug"])
def test_not_recognized_never_repeats_the_words(server, text):
    assert ask(server, Transcript(text), NotRecognized).text == "Sorry, I couldn't understand that"


def test_a_model_in_another_language_refuses_in_that_language(server):
    assert ask(server, Transcript("", language="pt"), NotRecognized).text.startswith("Desculpe")


@pytest.mark.parametrize(("language", "model"), [("pt_PT", "casa"), ("en-US", SHIPPED.stem), ("de", SHIPPED.stem)])
def test_the_language_picks_the_model(server, language, model):
    before = metric(server, "slotlight_results_total", model=model, intent="play_music")
    ask(server, Transcript("play some jazz", language=language), Intent)
    assert metric(server, "slotlight_results_total", model=model, intent="play_music") == before + 1


def test_one_connection_is_answered_in_order_and_outlasts_an_error(server):
    requests = [Describe(), Transcript("zxqv blorf wug " * 30), Transcript("a" * 5000), Ping("hi"), Recognize("")]
    replies = exchange(server, *(request.event() for request in requests))
    assert replies[1].type in ("intent", "not-recognized")  # a long text, parsed off the event loop
    assert [replies[index].type for index in (0, 2, 3, 4)] == ["info", "error", "pong", "not-recognized"]
    assert Pong.from_event(replies[3]).text == "hi"


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        (Transcript("a" * 4097), "4096 characters"),
        (Transcript("a " * 257), "256 tokens"),
        (Event("transcript", {"text": 1}), "text"),
        (Event("transcript"), "text"),
        (Event("audio-chunk", payload=b"\0\0"), "type"),
    ],
)
def test_a_bad_request_gets_an_error(server, request_, cause):
    error = ask(server, request_, Error)
    assert error.code == "invalid"
    assert cause in error.text


@pytest.mark.parametrize(
    "line",
    [
        b"not json",
        b"\xff",
        b"[]",
        b"{}",
        b"[" * 5000,
        b'{"type": "transcript", "data_length": "1"}',
        b'{"type": "transcript", "data_length": 20001}',
        b'{"type": "transcript", "payload_length": 20001}',
        b'{"type": "transcript", "data": {"text": "%s"}}' % (b"a" * 20_000),
    ],
    ids=lambda line: repr(line[:48]),
)
def test_an_unreadable_or_oversized_event_ends_the_connection(server, line):
    (reply,) = send_bytes(server, line + b"\n")
    assert "20000 bytes" in Error.from_event(reply).text


def test_invalid_unicode_is_answered(server):
    lines = [b'{"type": "%s", "data": {"text": "\\ud800"}}\n' % kind for kind in (b"ping", b"transcript")]
    assert [reply.type for reply in send_bytes(server, b"".join(lines) + b"end\n")] == ["pong", "error", "error"]


def test_a_stalled_client_is_dropped(server):
    assert send_bytes(server, b'{"type": "transcript", "data_length": 10}\n{') == []


def test_requests_are_counted_by_status(server):
    def counts():
        name = "slotlight_request_duration_seconds_count"
        requests = [metric(server, name, route="wyoming", status=status) for status in ("200", "422")]
        return [*requests, metric(server, "slotlight_parse_duration_seconds_count")]

    before = counts()
    exchange(server, Describe().event(), Transcript("play some jazz").event(), Recognize("").event(), Event("other"))
    send_bytes(server, b"not json\n")
    assert [now - then for now, then in zip(counts(), before, strict=True)] == [2, 2, 2]


def test_a_key_keeps_wyoming_on_loopback_unless_told_otherwise():
    assert ServeSettings(host="0.0.0.0").wyoming_address == "0.0.0.0"
    assert ServeSettings(host="0.0.0.0", api_key="key").wyoming_address == "127.0.0.1"
    assert ServeSettings(api_key="key", wyoming_host="0.0.0.0").wyoming_address == "0.0.0.0"
