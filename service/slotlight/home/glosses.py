"""A sentence as names and phrases with their senses, before any model has seen it."""

import re
from collections.abc import Iterator

from msgspec import Struct

from slotlight.home.kinds import KINDS
from slotlight.home.language import Language, Senses
from slotlight.home.names import Reading
from slotlight.home.phrases import keys_of
from slotlight.text.words import find_words

PAUSE = re.compile(r"[,.;:!?…–—、。，]|\s-\s")
NAMED, NUMBER, UNKNOWN = (frozenset({sense}) for sense in ("named", "number", "unknown"))
_VERBS = (
    "set",
    "start",
    "stop",
    "open",
    "close",
    "locking",
    "unlock",
    "dim",
    "off",
    "up",
    "down",
    "play",
    "pause",
    "mute",
    "cancel",
    "wish",
)
_PLACE = NAMED | {"named_place"}


class Gloss(Struct, frozen=True):
    """It `is_apart` if punctuation stands before it."""

    senses: Senses
    start: int
    end: int
    is_apart: bool

    def has(self, *senses: str) -> bool:
        return not self.senses.isdisjoint(senses)

    @property
    def is_verb(self) -> bool:
        """Whether a command may start with it."""
        return self.has(*_VERBS) and not self.has("particle")

    @property
    def is_thing(self) -> bool:
        """A name, or a word for a kind of device that is no verb as well."""
        return self.has("named", *KINDS) and not self.has("set", "locking")


def glosses_of(reading: Reading, language: Language) -> Iterator[Gloss]:
    words = find_words(reading.text)
    keys, starts = keys_of(words.written), [start for start, _ in words.offsets]
    at = previous = 0
    while at < len(keys):
        senses: Senses | None
        if found := reading.found.get(starts[at]):
            senses = _PLACE if found.mention.place else NAMED
            last = sum(start < found.end for start in starts)
        else:
            stop = next((later for later in range(at, len(keys)) if starts[later] in reading.found), len(keys))
            senses, last = language.senses.longest(keys, at, stop)
        start, end = words.extent(at, last)
        is_apart = bool(at and PAUSE.search(reading.text, previous, start))
        yield Gloss(senses or (NUMBER if keys[at][0].isdigit() else UNKNOWN), start, end, is_apart)
        at, previous = last, end
