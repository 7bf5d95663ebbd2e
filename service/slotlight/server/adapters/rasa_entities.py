"""A result's slots as Rasa's entities."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from slotlight.bundle.labels import SlotLabel
from slotlight.options import Options
from slotlight.parser import Parser
from slotlight.results import Result, Slot
from slotlight.server.adapters.duckling import DIMENSIONS, Info, Said, as_range, between, described
from slotlight.text.words import find_words
from slotlight.values.spans import ValueReader


class RasaEntity(Struct, omit_defaults=True):
    """Rasa reads `confidence_entity`, and Rhasspy `confidence`."""

    entity: str
    start: int
    end: int
    value: Any
    extractor: str
    confidence: float
    confidence_entity: float | None = None
    role: str | None = None
    additional_info: Any = None
    text: str | None = None
    group: str | None = None


def entities_of(result: Result, parser: Parser) -> list[RasaEntity]:
    """As in a Rasa pipeline, Duckling's entities come after the tagger's, and may overlap them."""
    kinds, learned = parser.finder.bindings.kinds, parser.manifest.labels
    ducklings = {name for name, kind in kinds.items() if DIMENSIONS.get(name) == kind}
    if kinds.keys() - ducklings:
        ducklings.update(kinds.keys() - {label.name for label in learned.slots})
    tagged, found = [], []
    for slot in (*result.slots, *_overlapped(result, parser, ducklings)):
        if slot.name in ducklings and (entity := _as_duckling(slot, result, parser)):
            found.append(entity)
        elif slot.name not in ducklings or slot.name in learned.slot_types:
            ends, sure = (slot.start, slot.end), slot.confidence
            entity = RasaEntity(slot.name, *ends, slot.value, "slotlight", sure, sure, slot.role, slot.resolved)
            tagged.append(replace(entity, group=slot.group))
    return tagged + _with_ranges(sorted(found, key=lambda entity: entity.start), result.text)


def _as_duckling(slot: Slot, result: Result, parser: Parser) -> RasaEntity | None:
    if slot.resolved is None:
        return None
    said = Said(slot.text, result.text[slot.end :], Options().present(parser.zone), result.when)
    if (info := described(slot.resolved, said)) is None:
        return None
    return replace(_entity(slot.name, slot.role, info, result.text, slot.start, slot.end), group=slot.group)


def _entity(name: str, role: str | None, info: Info, text: str, start: int, end: int) -> RasaEntity:
    value = info["value"] if "value" in info else {side: info.get(side, {}).get("value") for side in ("to", "from")}
    return RasaEntity(name, start, end, value, "DucklingEntityExtractor", 1.0, None, role, info, text[start:end])


def _with_ranges(entities: list[RasaEntity], text: str) -> list[RasaEntity]:
    """Duckling has intervals of amounts, which no slot has."""
    kept: list[RasaEntity] = []
    for entity in entities:
        info, low = entity.additional_info, kept[-1] if kept else None
        if low and (found := between(low.additional_info, info, text[: low.start], text[low.end : entity.start])):
            kept.pop()
        else:
            found = as_range(info, text[: entity.start])
        kept.append(_entity(entity.entity, entity.role, found[0], text, found[1], entity.end) if found else entity)
    return kept


def _overlapped(result: Result, parser: Parser, ducklings: set[str]) -> Iterator[Slot]:
    """The values inside slots that have no built-in type: "tomorrow" is a time even if the tagger calls it a name."""
    plain = [slot for slot in result.slots if slot.name not in parser.finder.bindings.kinds]
    if not (plain and ducklings):
        return
    words = find_words(result.text)
    found = parser.finder.find(words)
    for (name, *others), first, last in () if found.is_partial else found.choices:
        start, end = words.extent(first, last)
        over = [slot for slot in result.slots if slot.start < end and start < slot.end]
        if name in ducklings and not others and over and all(slot in plain for slot in over):
            reader = ValueReader(parser.finder, [SlotLabel(name)], parser.zone)
            (resolved,) = reader.read(words, [(0, first, last, 1.0)], [None], found, Options()).resolved
            if resolved:
                yield Slot(name, result.text[start:end], start, end, 1.0, None, result.text[start:end], resolved)
