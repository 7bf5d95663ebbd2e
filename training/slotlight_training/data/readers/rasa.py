"""What Rasa's YAML and JSON share: entity markup, which tables may hold too, and the meaning of intent names."""

import re
from collections.abc import Sequence
from typing import Any

import msgspec

from slotlight_training.data import chunks
from slotlight_training.data.chunks import Chunk
from slotlight_training.data.dataset import OUT_OF_SCOPE, Span
from slotlight_training.data.faults import Fault
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import decode_json

_MARKUP = re.compile(
    r"\[(?P<text>[^][]+)](?:\((?P<entity>[^:()]+)(?::(?P<value>[^)]+))?\)|(?P<one>\{[^}]*})|(?P<several>\[\s*\{.*?}\s*]))"
)
_BROKEN_MARKUP = re.compile(r"][({]")


class Label(msgspec.Struct, kw_only=True):
    """What an entity annotation says, wherever it lies."""

    entity: str
    role: str | None = None
    group: str | int | None = None
    value: Any = None

    def chunk(self, text: str, reading: Reading) -> Chunk:
        reading.leave_out("entity groups", self.group is not None)
        reading.leave_out("entity values that are lists or objects", isinstance(self.value, list | dict))
        value = str(self.value).strip() if isinstance(self.value, str | int | float) else None
        return Chunk(text, self.entity, self.role or None, value if value and value != text else None)


def parse_markup(marked: str, origin: str, reading: Reading) -> tuple[str, Sequence[Span]]:
    def labelled(match: re.Match[str]) -> Chunk:
        if match["entity"]:
            return Label(entity=match["entity"], value=match["value"]).chunk(match["text"], reading)
        if match["one"]:
            return decode_json(match["one"], Label, origin).chunk(match["text"], reading)
        first, *others = decode_json(match["several"], list[Label], origin)
        reading.leave_out("further entities on one span", len(others))
        return first.chunk(match["text"], reading)

    text, spans = chunks.join(chunks.split_markup(marked, origin, _MARKUP, labelled))
    if _BROKEN_MARKUP.search(text):
        raise Fault(origin, "a slot's markup is incomplete or nested", 'write [text](slot) or [text]{"entity": "slot"}')
    return text, spans


def intent_name(label: str, reading: Reading) -> str:
    """Rasa returns the retrieval intent `faq/hours` as `faq`, and leaves the rest to a response selector."""
    intent, slash, _ = label.strip().partition("/")
    reading.leave_out("response selector keys (faq/hours is read as faq)", bool(slash))
    return OUT_OF_SCOPE if intent == "nlu_fallback" else intent
