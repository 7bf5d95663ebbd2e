"""A Wyoming intent service, as Home Assistant's conversation agent uses one. The protocol has no authentication."""

from functools import partial
from importlib.metadata import version
from time import perf_counter

from wyoming.asr import Transcript
from wyoming.error import Error
from wyoming.event import Event
from wyoming.info import Attribution, Describe, Info, IntentModel, IntentProgram
from wyoming.intent import Entity, Intent, NotRecognized, Recognize
from wyoming.ping import Ping, Pong

from slotlight.errors import InputError
from slotlight.options import Options
from slotlight.parser import Parser
from slotlight.results import Result, Slot
from slotlight.server import metrics
from slotlight.server.logs import log
from slotlight.server.refusals import Refusal
from slotlight.server.service import Service
from slotlight.text.normal import base_language

# Home Assistant's handlers say nothing themselves. It renders these as templates, so a user's words never go in them.
_ENGLISH_SPEECH: dict[str | None, str] = {
    None: "Sorry, I didn't understand that.",
    "HassGetState": (
        "{% for each in query.matched or query.unmatched %}{{ each.name }} is {{ each.state_with_unit }}. "
        "{% else %}I found no such device.{% endfor %}"
    ),
    "HassClimateGetTemperature": "{{ state.attributes.get('current_temperature', state.state) }} degrees.",
    **dict.fromkeys(("HassTurnOn", "HassTurnOff", "HassLightSet", "HassClimateSetTemperature"), "Done."),
    "HassStartTimer": "Timer started.",
    "HassCancelTimer": "Timer cancelled.",
}
_TIMER_UNITS = {"hours": 3600, "minutes": 60, "seconds": 1}


async def answer(service: Service, request: Event | None) -> Event:
    """Home Assistant waits with no timeout, so everything is answered. None is an event that could not be read."""
    started, status = perf_counter(), 200
    try:
        if request is None:
            raise InputError(f"event: unreadable, or larger than the limit of {service.settings.max_body_bytes} bytes")
        if Describe.is_type(request.type):
            return _info(service).event()
        data = request.data if isinstance(request.data, dict) else {}
        text = data.get("text")
        if Ping.is_type(request.type):  # a lone surrogate could not be written back
            return Pong(text.encode(errors="replace").decode() if isinstance(text, str) else None).event()
        if not (Transcript.is_type(request.type) or Recognize.is_type(request.type)):
            raise InputError("type: this service takes describe, transcript and recognize")
        if not isinstance(text, str):
            raise InputError("text: expected a string")
        await service.short_lane.enter()
        parser = _parser_for(service, data.get("language"))
        reply = await service.parse(parser, text, partial(_render, parser), Options("none", 1))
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


def _render(parser: Parser, result: Result) -> Event:
    speech = _ENGLISH_SPEECH if base_language(parser.manifest.language) == "en" else {}
    if result.intent is None:
        return NotRecognized(speech.get(None)).event()
    name, entities = result.intent.name, [Entity(slot.name, _value(slot)) for slot in result.slots]
    if name.startswith("Hass") and "Timer" in name:
        entities = _whole_units(_whole_units(entities, ""), "start_")
    return Intent(name, entities, speech.get(name)).event()


def _whole_units(entities: list[Entity], prefix: str) -> list[Entity]:
    """Home Assistant's timers drop fractions, so 1.5 hours goes as 1 hour and 30 minutes."""
    units = {prefix + unit: size for unit, size in _TIMER_UNITS.items()}
    given = {e.name: e.value for e in entities if e.name in units and isinstance(e.value, int | float)}
    if not any(value % 1 for value in given.values()):
        return entities
    left = round(sum(value * units[name] for name, value in given.items()))
    entities = [entity for entity in entities if entity.name not in given]
    for name, size in units.items():
        whole, left = divmod(left, size)
        if whole:  # first, since of two with one name Home Assistant takes the last, and should see an unresolved one
            entities.insert(0, Entity(name, whole))
    return entities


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
