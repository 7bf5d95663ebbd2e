"""A request's own lexicon: checked, built, and kept for the next request that has the very same content."""

from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path
from threading import Lock
from typing import Any

import msgspec
from cachetools import LRUCache

from slotlight.errors import InputError, SlotlightError
from slotlight.lists.lexicon import PATTERN_BYTES, Lexicon
from slotlight.lists.slot_types import SlotType

type Lines = Sequence[Mapping[str, Any] | SlotType]

MAX_VALUES = 10_000
MAX_WORDINGS = 30_000  # values and synonyms
MAX_LINES = 256
MAX_PATTERNS = 32
MAX_CHARACTERS = 256  # of a slot's name, a wording or a pattern
CACHE_BYTES = 64 << 20
_LINE = '{"slot": "person", "values": {"Ana Silva": ["mum"]}}'
_SHAPE = f"slot lines, such as [{_LINE}]"

_decode = msgspec.json.Decoder(list[SlotType]).decode
_lock = Lock()
_built: LRUCache[bytes, tuple[Lexicon, int]] = LRUCache(CACHE_BYTES, getsizeof=lambda entry: entry[1])


def build_lexicon(lines: Lines | bytes | Lexicon) -> Lexicon:
    """Slot lines, or their JSON, made ready for `Parser.parse(lexicon=...)`. Raises InputError for a bad one.

    The result may be used with any parser, from any thread, and costs nothing more to pass again.
    """
    if isinstance(lines, Lexicon):
        return lines
    try:
        content = lines if isinstance(lines, bytes) else msgspec.json.encode(lines)
    except TypeError, ValueError, RecursionError:
        raise InputError(f"lexicon: must be {_SHAPE}, in valid Unicode") from None
    if lexicon := seen_before(content):
        return lexicon
    slot_types = _read(content)
    try:
        lexicon = Lexicon(slot_types, is_personal=True)
    except SlotlightError:
        raise InputError("lexicon: a pattern is too large, or not RE2 syntax, which has no look-around") from None
    words = len(lexicon.near.words)  # which also builds the index now, and not in the first parse
    size = 2000 + 8 * len(content) + 600 * len(lexicon.values) + 100 * words + PATTERN_BYTES * len(lexicon.patterns)
    if size <= CACHE_BYTES:
        with _lock:
            _built[content] = lexicon, size
    return lexicon


def read_lexicon(path: Path) -> Lexicon:
    """The slot lines of a native data file, or a JSON array of them."""
    try:
        content = path.read_text(encoding="utf-8-sig").strip()
        if content.startswith("["):
            return build_lexicon(content.encode())
        lines = msgspec.json.Decoder(dict[str, Any]).decode_lines(content)
        if slot_lines := [line for line in lines if line.keys().isdisjoint(("text", "format", "rasa"))]:
            return build_lexicon(slot_lines)
        cause = "it has no slot line"
    except OSError as error:
        cause = str(error.strerror)
    except InputError as error:
        cause = str(error)
    except ValueError, RecursionError:
        cause = "not JSON Lines in UTF-8"
    raise SlotlightError(f"{path}: {cause}.\n  fix: name a file with lines such as {_LINE}")


def seen_before(content: bytes) -> Lexicon | None:
    with _lock:
        entry = _built.get(content)
    return entry[0] if entry else None


def _read(content: bytes) -> list[SlotType]:
    try:
        slot_types = _decode(content)
    except (ValueError, RecursionError) as error:
        # Only the line's number is taken from the message, which may repeat what the caller sent.
        line = str(error).rpartition(" - at `$[")[2].partition("]")[0]
        place = f"lexicon[{line}]" if line.isdecimal() else "lexicon"
        raise InputError(f"{place}: must be {_SHAPE}, with no unknown field") from None
    values = [*chain.from_iterable(entry.values for entry in slot_types)]
    synonyms = [*chain.from_iterable(chain.from_iterable(entry.values.values() for entry in slot_types))]
    patterns = [*chain.from_iterable(entry.patterns for entry in slot_types)]
    names = [entry.slot for entry in slot_types]
    for count, limit, what in (
        (len(slot_types), MAX_LINES, "slot lines"),
        (len(values), MAX_VALUES, "values"),
        (len(values) + len(synonyms), MAX_WORDINGS, "values and synonyms"),
        (len(patterns), MAX_PATTERNS, "patterns"),
        (max(map(len, chain(names, values, synonyms, patterns)), default=0), MAX_CHARACTERS, "characters in one text"),
    ):
        if count > limit:
            raise InputError(f"lexicon: more than the limit of {limit} {what}")
    if not all(map(str.strip, names)):
        raise InputError("lexicon: a line's slot has no name")
    if any(entry.builtin for entry in slot_types):
        raise InputError("lexicon: a builtin is bound in the model's data, and not in a request")
    return slot_types
