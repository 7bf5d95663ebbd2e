"""A result's slots as Rasa's entities."""

from typing import Any

from msgspec import Struct

from slotlight.parser import Parser
from slotlight.results import Resolved, Result


class RasaEntity(Struct, omit_defaults=True):
    """Rasa reads `confidence_entity`, and Rhasspy `confidence`."""

    entity: str
    start: int
    end: int
    value: Any
    extractor: str
    confidence_entity: float
    confidence: float
    role: str | None = None
    additional_info: Resolved | None = None


def entities_of(result: Result, parser: Parser) -> list[RasaEntity]:
    return [
        RasaEntity(s.name, s.start, s.end, s.value, "slotlight", s.confidence, s.confidence, s.role, s.resolved)
        for s in result.slots
    ]
