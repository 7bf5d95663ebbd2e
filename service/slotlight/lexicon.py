"""Lookup lists, synonyms and regular expressions: matched for the model, and read for canonical values."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import accumulate
from typing import Any

import re2
from msgspec import Struct

from slotlight.errors import SlotlightError
from slotlight.results import Kind
from slotlight.text import Offsets, fold_case, normal_words, normalise, words_in

Match = tuple[str, int, int]  # slot type, first word, one past the last word
_SPACE = re.compile(r"\s")  # any kind, as RE2 knows only ASCII's


class SlotType(Struct, frozen=True, forbid_unknown_fields=True):
    """What is known of a slot type besides its examples. `values` maps each canonical value to its synonyms."""

    slot: str
    values: dict[str, list[str]] = {}
    patterns: list[str] = []
    builtin: Kind | None = None

    def merged(self, other: "SlotType") -> "SlotType":
        """Both sets of values and patterns. Where the two name a built-in type, `other` decides."""
        values = self.values | {
            value: list(dict.fromkeys(self.values.get(value, []) + synonyms))
            for value, synonyms in other.values.items()
        }
        patterns = list(dict.fromkeys(self.patterns + other.patterns))
        return SlotType(self.slot, values, patterns, other.builtin or self.builtin)

    def phrases(self) -> Iterator[tuple[str, str]]:
        """Every wording, with its canonical value."""
        for value, synonyms in self.values.items():
            yield value, value
            for synonym in synonyms:
                yield synonym, value


def merge_slot_types(slot_types: Iterable[SlotType]) -> list[SlotType]:
    """One entry per slot name."""
    merged: dict[str, SlotType] = {}
    for entry in slot_types:
        merged[entry.slot] = merged[entry.slot].merged(entry) if entry.slot in merged else entry
    return list(merged.values())


def compile_pattern(pattern: str) -> Any:
    """Compile with RE2, whose matching time is linear, so that no pattern can stall the service."""
    options = re2.Options()
    options.case_sensitive = False
    options.log_errors = False
    try:
        return re2.compile(pattern, options)
    except re2.error as error:
        cause = error.args[0].decode(errors="replace")
        raise SlotlightError(
            f"the pattern {pattern!r} is not RE2 syntax ({cause}).\n"
            "  fix: rewrite it without look-around and back-references"
        ) from None


def _key(word: str) -> str:
    return fold_case(normalise(word)).replace("'", "").replace("_", "")


_cached_key = lru_cache(maxsize=1 << 13)(_key)


def _join(key: str, more: str) -> str:
    """Keys are joined without a space, so that "wi-fi" is "wifi". Digits keep theirs: "1 2" is not "12"."""
    return f"{key} {more}" if key[-1:].isdigit() and more[:1].isdigit() else key + more


class Lexicon:
    """Finds known phrases at a cost that does not depend on how many there are."""

    def __init__(self, slot_types: Iterable[SlotType]) -> None:
        # A phrase's key -> {slot type: canonical value}. Its proper prefixes are present too, with no entry.
        self._phrases: dict[str, dict[str, str]] = {}
        self._patterns: list[tuple[str, Any]] = []
        no_entry: dict[str, str] = {}
        for entry in slot_types:
            self._patterns += [(entry.slot, compile_pattern(pattern)) for pattern in entry.patterns]
            for phrase, value in entry.phrases():
                key = ""
                for key in accumulate(map(_key, normal_words(phrase)), _join):
                    self._phrases.setdefault(key, no_entry)
                # "den" stays a synonym of "living_room" even if a lookup list also has it as a plain value.
                if key and (phrase != value or entry.slot not in self._phrases[key]):
                    self._phrases[key] = self._phrases[key] | {entry.slot: value}
        self.has_entries = bool(self._phrases or self._patterns)

    def canonical(self, slot: str, words: Sequence[str]) -> str | None:
        """The value that these words stand for, if the slot type lists them."""
        entries = self._phrases.get(reduce(_join, map(_key, words)))
        return entries.get(slot) if entries else None

    def find(self, text: str, offsets: Sequence[Offsets], words: Sequence[str]) -> list[Match]:
        """Every listed phrase among `words`, and every pattern that matches whole words of `text`."""
        matches: list[Match] = []
        keys = list(map(_cached_key, words))
        for start, key in enumerate(keys):
            end = start + 1
            while (entries := self._phrases.get(key)) is not None:
                if entries:
                    matches += [(slot, start, end) for slot in entries]
                if end == len(keys):
                    break
                key = _join(key, keys[end])
                end += 1
        for slot, pattern in self._patterns:
            for match in pattern.finditer(_SPACE.sub(" ", text)):
                first, last = match.span()
                inside = words_in(offsets, first, last)
                if inside and first <= offsets[inside[0]][0] and offsets[inside[-1]][1] <= last:
                    matches.append((slot, inside[0], inside[-1] + 1))
        return matches
