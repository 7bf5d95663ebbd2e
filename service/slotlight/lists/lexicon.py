"""Lookup lists, synonyms and regular expressions: matched for the model, and read for canonical values."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import re2

from slotlight.errors import SlotlightError
from slotlight.lists.keys import join, joined, listed_keys, said_keys
from slotlight.lists.slot_types import SlotType, merge_slot_types
from slotlight.text.tags import Span
from slotlight.text.words import Words

if TYPE_CHECKING:
    from slotlight.lists.near import NearIndex

type Match = Span[str]
_SPACE = re.compile(r"\s")  # any kind, as RE2 knows only ASCII's
_HEAD = 3  # letters
PATTERN_BYTES = 1 << 19  # that a request's pattern may take


def compile_pattern(pattern: str, max_bytes: int = 8 << 20) -> Any:
    """Compile with RE2, whose matching time is linear, so that no pattern can stall the service."""
    options = re2.Options()
    options.case_sensitive = False
    options.log_errors = False
    options.max_mem = max_bytes
    try:
        return re2.compile(pattern, options)
    except re2.error as error:
        cause = error.args[0].decode(errors="replace")
        raise SlotlightError(
            f"the pattern {pattern!r} is not RE2 syntax ({cause}).\n"
            "  fix: rewrite it without look-around and back-references"
        ) from None


class Lexicon:
    """Finds known phrases at a cost that does not depend on how many there are. It is not changed once made.

    One that `is_personal` came with a request, and not with the model.
    """

    def __init__(self, slot_types: Iterable[SlotType], *, is_personal: bool = False) -> None:
        self.is_personal = is_personal
        self.types = {entry.slot: entry for entry in merge_slot_types(slot_types)}
        self.values: dict[str, dict[str, str]] = {}  # a phrase's key -> {slot type: canonical value}
        self.shared: set[tuple[str, str]] = set()  # each slot type and key that several values have
        self.wordings: dict[str, list[str]] = {}  # a phrase's key -> its words' keys
        self.patterns: list[tuple[str, Any]] = []
        values, wordings = self.values, self.wordings
        for slot, entry in self.types.items():
            for pattern in entry.patterns:
                compiled = compile_pattern(pattern, PATTERN_BYTES) if is_personal else compile_pattern(pattern)
                self.patterns.append((slot, compiled))
            for phrase, value in entry.phrases():
                words = listed_keys(phrase)
                if (key := joined(words)) in values:
                    self._add_again(slot, key, phrase, value)
                    wordings[key] = max(wordings[key], words, key=len)
                elif key:
                    values[key], wordings[key] = {slot: value}, words
        self._heads = {key[:_HEAD] for key in values}
        self._longest = max(map(len, values), default=0)
        self.has_entries = bool(values or self.patterns)
        self.takes_slips = any(entry.values and not entry.exact for entry in self.types.values())

    @cached_property
    def near(self) -> NearIndex:
        from slotlight.lists.near import NearIndex

        return NearIndex(self.wordings)

    def canonical(self, slot: str, words: Sequence[str]) -> str | None:
        """The value that these words stand for, if the slot type lists them."""
        entries = self.values.get(joined(said_keys(words)))
        return entries.get(slot) if entries else None

    def find(self, words: Words) -> list[Match]:
        """Every listed phrase among the words, and every pattern that matches whole ones."""
        phrases = self.phrases_in(said_keys(words.written))
        whole = (each for each in phrases if not self.is_split(*each))
        return [(slot, first, last) for key, first, last in whole for slot in self.values[key]] + self.shapes_in(words)

    def phrases_in(self, keys: Sequence[str]) -> Iterator[Span[str]]:
        """The key of each phrase that some of the words spell, however they are spaced."""
        values, heads, longest, length = self.values, self._heads, self._longest, len(keys)
        for first, key in enumerate(keys):
            last = first + 1
            while len(key) < _HEAD or (key[:_HEAD] in heads and len(key) <= longest):
                if key in values:
                    yield key, first, last
                if last == length:
                    break
                key = join(key, keys[last])
                last += 1

    def is_split(self, key: str, first: int, last: int) -> bool:
        """Whether a phrase was said in more words than it has: "bath room", but also "to by" for Toby."""
        return last - first > len(self.wordings[key])

    def shapes_in(self, words: Words) -> list[Match]:
        """Every pattern that matches whole words."""
        matches: list[Match] = []
        for slot, pattern in self.patterns:
            for match in pattern.finditer(_SPACE.sub(" ", words.text)):
                start, end = match.span()
                inside = words.touching(start, end) if start < end else []
                if inside and start <= words.offsets[inside[0]][0] and words.offsets[inside[-1]][1] <= end:
                    matches.append((slot, inside[0], inside[-1] + 1))
        return matches

    def _add_again(self, slot: str, key: str, phrase: str, value: str) -> None:
        entries = self.values[key]
        earlier = entries.setdefault(slot, value)
        if earlier == value:
            return
        if phrase != value:
            entries[slot] = value
        # In training data "den" stays a synonym of "living_room", even if a lookup list also has it as a plain value.
        # Among a user's contacts, "Ana" and "Ana Silva", called Ana, are two people.
        meanings = {joined(listed_keys(earlier)), joined(listed_keys(value))}
        if len(meanings) > 1 and (self.is_personal or key not in meanings):
            self.shared.add((slot, key))
