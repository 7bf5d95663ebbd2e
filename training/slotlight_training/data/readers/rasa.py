"""What Rasa's formats share: entity markup, which tables may hold too, and the kinds of block."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import msgspec

from slotlight_training.data import chunks
from slotlight_training.data.chunks import Chunk
from slotlight_training.data.dataset import OUT_OF_SCOPE, Span
from slotlight_training.data.faults import Fault
from slotlight_training.data.readers import rasa_project
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import decode_json

FALLBACK = "nlu_fallback"
BLOCKS = ("synonym", "regex", "lookup")

_MARKUP = re.compile(
    r"\[(?P<text>[^][]+)](?:\((?P<entity>[^:()]+)(?::(?P<value>[^)]+))?\)|(?P<one>\{[^}]*})|(?P<several>\[\s*\{.*?}\s*]))"
)
BROKEN_MARKUP = re.compile(r"][({]")
_QUOTES = " \"'`“”‘’"


class Label(msgspec.Struct, kw_only=True):
    """What an entity annotation says, wherever it lies."""

    entity: str
    role: str | None = None
    group: str | int | None = None
    value: Any = None

    def chunk(self, text: str, reading: Reading) -> Chunk:
        reading.leave_out("entity values that are lists or objects", isinstance(self.value, list | dict))
        value = str(self.value).strip() if isinstance(self.value, str | int | float) else None
        group = None if self.group is None else str(self.group)
        return Chunk(text, self.entity, self.role or None, value if value and value != text else None, group)


class Marked(NamedTuple):
    """`annotations` has, by its start, each annotation as written that says more than its span can."""

    text: str
    spans: Sequence[Span]
    annotations: dict[str, str]


def parse_markup(marked: str, origin: str, reading: Reading) -> Marked:
    annotations: dict[str, str] = {}
    removed = 0

    def labelled(match: re.Match[str]) -> Chunk:
        nonlocal removed
        first, *others = _labels(match, origin)
        reading.leave_out("further entities on one span", len(others))
        if others or not isinstance(first.value, str | None):
            annotations[str(match.start() - removed)] = match["one"] or match["several"]
        removed += len(match[0]) - len(match["text"])
        return first.chunk(match["text"], reading)

    text, spans = chunks.join(chunks.split_markup(marked, origin, _MARKUP, labelled))
    if BROKEN_MARKUP.search(text):
        raise Fault(origin, "a slot's markup is incomplete or nested", 'write [text](slot) or [text]{"entity": "slot"}')
    return Marked(text, spans, annotations)


def _labels(match: re.Match[str], origin: str) -> list[Label]:
    if match["several"]:
        return decode_json(match["several"], list[Label], origin)
    if match["one"]:
        return [decode_json(match["one"], Label, origin)]
    name, value = match["entity"].strip(_QUOTES), match["value"]
    if value and (match["entity"].lstrip()[:1] != name[:1] or {value.strip()[:1], value.strip()[-1:]} <= set(_QUOTES)):
        value = value.strip(_QUOTES)
    return [Label(entity=name, value=value)]


def add_example(origin: str, marked: str, intent: str, reading: Reading, **metadata: Any) -> None:
    with reading.bad_examples:
        text, spans, annotations = parse_markup(marked, origin, reading)
        kept = metadata | {"annotations": annotations, "fallback": intent.strip() == FALLBACK}
        reading.add(
            origin, text, intent_name(intent, reading), spans, rasa={key: kept[key] for key in kept if kept[key]}
        )


def intent_name(label: str, reading: Reading) -> str:
    if label.strip() == OUT_OF_SCOPE:  # to Rasa an intent like any other, which rules may name
        rasa_project.add_to_domain(reading, [OUT_OF_SCOPE])
    return OUT_OF_SCOPE if label.strip() == FALLBACK else label


def add_block(kind: str, name: str, items: Iterable[str], reading: Reading) -> None:
    """Add a block whose kind is "synonym", "lookup" or "regex"."""
    entities, name = reading.entities, name.strip()
    if not name:
        reading.leave_out("blocks with no name")
    elif kind == "synonym":
        entities.synonyms.append((name, list(items)))
    elif kind == "lookup":
        for item in items:
            entities.add_lookup(name, item)
    elif unusable := [item for item in items if not entities.add_pattern(name, item)]:
        entities.for_rasa.append({"regex": name, "examples": unusable})
