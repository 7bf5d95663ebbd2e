"""A Wyoming intent service, as Home Assistant's conversation agent uses one. The protocol has no authentication."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from time import perf_counter

from wyoming.asr import Transcript
from wyoming.error import Error
from wyoming.event import Event
from wyoming.info import Attribution, Describe, Info, IntentModel, IntentProgram
from wyoming.intent import Entity, Intent, IntentsStart, IntentsStop, NotRecognized, Recognize
from wyoming.ping import Ping, Pong

from slotlight.errors import InputError
from slotlight.home import connection
from slotlight.home.agent import Agent
from slotlight.home.house import Area, House
from slotlight.home.names import Reading
from slotlight.home.orders import Refused
from slotlight.home.replies import replies_of
from slotlight.parser import Parser
from slotlight.results import Result
from slotlight.server import metrics
from slotlight.server.logs import event, log
from slotlight.server.refusals import Refusal
from slotlight.server.service import Service
from slotlight.text.normal import base_language

FIRST_READ_SECONDS = 3  # that a sentence waits for the house, just after the start


class Assistant:
    def __init__(self, service: Service) -> None:
        self.service = service
        self._house: House | None = None
        self._agents: dict[str, Agent] = {}
        self._first_read: asyncio.Event | None = None

    async def follow(self, url: str, token: str) -> None:
        """Keep the house in step with Home Assistant until cancelled. While that is down, the last one read serves."""
        first_read = self._first_read = asyncio.Event()

        async def changed(house: House) -> None:
            parsers = dict(self.service.catalogue.parsers)
            self._agents = await asyncio.to_thread(lambda: {name: Agent(each, house) for name, each in parsers.items()})
            self._house = house
            event("house read", entities=len(house.entities), areas=len(house.areas), floors=len(house.floors))
            first_read.set()

        def failed(cause: str) -> None:
            event("cannot read the house; will try again", logging.ERROR, cause=cause)
            first_read.set()

        await connection.follow(url, token, changed, failed)

    async def answer(self, request: Event | None) -> list[Event]:
        """Home Assistant waits with no timeout, so everything is answered. None is an event that could not be read."""
        service, started, status = self.service, perf_counter(), 200
        try:
            if request is None:
                limit = service.settings.max_body_bytes
                raise InputError(f"event: unreadable, or larger than the limit of {limit} bytes")
            if Describe.is_type(request.type):
                return [_info(service).event()]
            data = request.data if isinstance(request.data, dict) else {}
            text = data.get("text")
            if Ping.is_type(request.type):  # a lone surrogate could not be written back
                return [Pong(text.encode(errors="replace").decode() if isinstance(text, str) else None).event()]
            if not (Transcript.is_type(request.type) or Recognize.is_type(request.type)):
                raise InputError("type: this service takes describe, transcript and recognize")
            if not isinstance(text, str):
                raise InputError("text: expected a string")
            replies = await self._hear(text, data.get("language"), data.get("context"))
        except (InputError, Refusal) as error:
            status = error.status if isinstance(error, Refusal) else 422
            replies = [Error(str(error), "invalid" if status == 422 else "overloaded").event()]
        except Exception:
            log.exception("wyoming request failed")
            status, replies = 500, [Error("internal error", "internal").event()]
        metrics.request_seconds("wyoming", status).observe(perf_counter() - started)
        return replies

    async def _hear(self, text: str, language: object, context: object) -> list[Event]:
        if self._first_read is not None and not self._first_read.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._first_read.wait(), FIRST_READ_SECONDS)
        await self.service.short_lane.enter()
        parser = _parser_for(self.service, language)
        agent = self._agents.get(parser.model.name)
        if agent is None or agent.parser is not parser:  # it was reloaded
            agent = self._agents[parser.model.name] = Agent(parser, self._house)
        reading = agent.reading(text)
        render = partial(self._events, agent, reading, _speaker(agent.house, context))
        return await self.service.parse(parser, reading.text, render, agent.options)

    def _events(self, agent: Agent, reading: Reading, speaker: Area | None, result: Result) -> list[Event]:
        try:
            orders = agent.orders(reading, result, speaker)
        except Refused as refused:
            if self.service.settings.access_log:
                event("not recognized", check=str(refused))
            return [NotRecognized(replies_of(agent.parser.manifest.language).refusal(refused.reason)).event()]
        intents = [
            Intent(order.intent, [Entity(*slot) for slot in order.slots.items()], order.speech).event()
            for order in orders
        ]
        return intents if len(intents) == 1 else [IntentsStart().event(), *intents, IntentsStop().event()]


def _speaker(house: House | None, context: object) -> Area | None:
    """The satellite's area, or else its device's."""
    if house is None or not isinstance(context, dict):
        return None
    return house.speakers.get(str(context.get("satellite_id"))) or house.speakers.get(str(context.get("device_id")))


def _parser_for(service: Service, language: object) -> Parser:
    """The first model in the utterance's language, or else the default one."""
    parsers = service.catalogue.parsers.values()
    wanted = base_language(language) if isinstance(language, str) else None
    return next((p for p in parsers if base_language(p.manifest.language) == wanted), service.parser(None))


def _info(service: Service) -> Info:
    credit = Attribution("slotlight", "")
    models = [
        IntentModel(parser.model.name, credit, True, None, parser.model.version, [parser.manifest.language])
        for parser in service.catalogue.parsers.values()
    ]
    return Info(intent=[IntentProgram("slotlight", credit, True, "Intents and slots", version("slotlight"), models)])
