"""A Wyoming intent service, as Home Assistant's conversation agent uses one. The protocol has no authentication."""

import asyncio
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from time import perf_counter

from wyoming.asr import Transcript
from wyoming.error import Error
from wyoming.event import Event, async_read_event, async_write_event
from wyoming.info import Attribution, Describe, Info, IntentModel, IntentProgram
from wyoming.intent import Entity, Intent, NotRecognized, Recognize
from wyoming.ping import Ping, Pong

from slotlight.errors import InputError
from slotlight.parser import Parser
from slotlight.results import Result, Slot
from slotlight.server import metrics
from slotlight.server.logs import event, log
from slotlight.server.refusals import Refusal
from slotlight.server.service import Service
from slotlight.text import base_language


class _BoundedReader(asyncio.StreamReader):
    """An event states the size of its own data, and the library would read that much whatever it is."""

    def __init__(self, most: int) -> None:
        super().__init__(limit=most)
        self._most = most

    async def readexactly(self, n: int) -> bytes:
        if n > self._most:
            raise ValueError("an event is past the size limit")
        return await super().readexactly(n)


async def start(service: Service) -> asyncio.Server:
    settings = service.settings
    host = settings.wyoming_address

    def connect() -> asyncio.Protocol:
        return asyncio.StreamReaderProtocol(_BoundedReader(settings.max_body_bytes), partial(_converse, service))

    assert settings.wyoming_port is not None
    loop = asyncio.get_running_loop()
    server = await loop.create_server(connect, host, settings.wyoming_port, reuse_port=settings.workers > 1)
    event("wyoming listening", host=host, port=settings.wyoming_port)
    return server


async def _converse(service: Service, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with suppress(OSError, EOFError):  # the client stalled or left
        while True:
            async with asyncio.timeout(service.settings.stall_seconds):
                try:
                    request = await async_read_event(reader)
                except (LookupError, TypeError, AttributeError, RecursionError):  # JSON, but not an event
                    request = None
            if request is None and reader.at_eof():
                break
            # Home Assistant waits with no timeout, so everything is answered.
            reply = await _answer(service, request) if request else Error("unreadable event", "invalid").event()
            async with asyncio.timeout(service.settings.stall_seconds):
                await async_write_event(reply, writer)
            if request is None:
                break
    writer.close()


async def _answer(service: Service, request: Event) -> Event:
    if Describe.is_type(request.type):
        return _info(service).event()
    data = request.data if isinstance(request.data, dict) else {}
    if Ping.is_type(request.type):
        return Pong(data.get("text")).event()
    started, status = perf_counter(), 200
    try:
        if not (Transcript.is_type(request.type) or Recognize.is_type(request.type)):
            raise InputError("type: this service takes describe, transcript and recognize")
        if not isinstance(text := data.get("text"), str):
            raise InputError("text: expected a string")
        reply = await service.parse(_parser_for(service, data.get("language")), text, _render, explain="none", top_k=1)
    except (InputError, Refusal) as error:
        status = error.status if isinstance(error, Refusal) else 422
        reply = Error(str(error), "invalid" if status == 422 else "overloaded").event()
    except Exception:
        log.exception("wyoming request failed")
        status, reply = 500, Error("internal error", "internal").event()
    metrics.request_seconds("wyoming", status).observe(perf_counter() - started)
    return reply


def _parser_for(service: Service, language: object) -> Parser:
    """The first model in the utterance's language, or else the default one."""
    parsers = service.catalogue.parsers.values()
    wanted = base_language(language) if isinstance(language, str) else None
    return next((p for p in parsers if base_language(p.manifest.language) == wanted), service.parser(None))


def _render(result: Result) -> Event:
    # No reply has a `text`: Home Assistant would render it as a template.
    if result.intent is None:
        return NotRecognized().event()
    return Intent(result.intent.name, [Entity(slot.name, _value(slot)) for slot in result.slots]).event()


def _value(slot: Slot) -> object:
    resolved = slot.resolved.value if slot.resolved else None
    return resolved if isinstance(resolved, int | float | str) else slot.value


def _info(service: Service) -> Info:
    credit = Attribution("slotlight", "")
    models = [
        IntentModel(parser.model.name, credit, True, None, parser.model.version, [parser.manifest.language])
        for parser in service.catalogue.parsers.values()
    ]
    return Info(intent=[IntentProgram("slotlight", credit, True, "Intents and slots", version("slotlight"), models)])
