"""Lookup lists, synonyms and regular expressions: matched for the model, and read for canonical values."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from itertools import accumulate
from typing import Any

import re2

from slotlight.errors import SlotlightError
from slotlight.lists.slot_types import SlotType
from slotlight.text.normal import fold_case, normalise
from slotlight.text.tags import Span
from slotlight.text.words import MAX_LETTERS, Words, normal_words

type Match = Span[str]
_SPACE = re.compile(r"\s")  # any kind, as RE2 knows only ASCII's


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

    def find(self, words: Words) -> list[Match]:
        """Every listed phrase among the words, and every pattern that matches whole ones."""
        matches: list[Match] = []
        keys = [_cached_key(word[:MAX_LETTERS]) for word in words.written]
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
            for match in pattern.finditer(_SPACE.sub(" ", words.text)):
                first, last = match.span()
                inside = words.touching(first, last)
                if inside and first <= words.offsets[inside[0]][0] and words.offsets[inside[-1]][1] <= last:
                    matches.append((slot, inside[0], inside[-1] + 1))
        return matches
