"""Usable values for the slots that are bound to a built-in type. A span is understood whole, or not at all."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, tzinfo
from functools import lru_cache
from typing import NamedTuple

from slotlight.results import Kind, Resolved
from slotlight.text.normal import base_language
from slotlight.values.context import DAY_WORDS, Reading, Words, widen
from slotlight.values.durations import Duration
from slotlight.values.grammar import read
from slotlight.values.moment import Moment, joined
from slotlight.values.numbers import read_number
from slotlight.values.timeline import dated_value, instant, undated_value

_NUMERIC = ("number", "ordinal", "percentage")
_MAX_LETTERS = 160  # more than any phrase that the grammar has
_UNREAD = (None, None)
# ValueError: the words name nothing. OverflowError: they name something outside the years 1 to 9999.
_NO_VALUE = (ValueError, OverflowError)


class Bound(NamedTuple):
    """A slot's normalised words, and those on each side as far as the next slot.

    Two slots in a row share one tuple for the words between them. `canonical` is the value that a lexicon gives.
    """

    kind: Kind
    words: Words
    before: Words = ()
    after: Words = ()
    canonical: Words = ()


def resolve(
    spans: Sequence[Bound], *, language: str, now: datetime, zone: tzinfo, untagged: Sequence[str] = ()
) -> tuple[list[Resolved | None], str | None]:
    """The value of each span, and the one instant that the temporal spans name together."""
    values: list[Resolved | None] = []
    readings: list[Reading] = []
    gap: Words = ()
    taken = 0
    for kind, words, before, after, canonical in spans:
        value, reading = _understand(kind, canonical, language, now, zone) if canonical else _UNREAD
        if value is None:
            value, reading = _understand(kind, words, language, now, zone)
        # The words between two slots go to one of them.
        free, follows = (before[taken:], True) if before is gap else (before, False)
        gap, taken = after, 0
        if follows and before in (("before",), ("after",)) and isinstance(reading, Moment) and reading.has_days:
            value, reading = _UNREAD  # "the [evening] before [friday]"
        if reading is not None and base_language(language) == "en":
            meant, whole, taken = widen(kind, free, words, after, reading)
            value, reading = value if meant is reading else _value(meant, now, zone), whole
        values.append(value)
        if kind != "duration" and kind not in _NUMERIC:
            readings.append(reading)
    return values, _when(readings, untagged, now, zone)


def _understand(
    kind: Kind, words: Words, language: str, now: datetime, zone: tzinfo
) -> tuple[Resolved | None, Reading]:
    value, reading = _read(kind, words, language) if 0 < sum(map(len, words)) <= _MAX_LETTERS else _UNREAD
    value = value or _value(reading, now, zone)
    return (value, reading) if value else _UNREAD


@lru_cache(maxsize=4096)
def _read(kind: Kind, words: Words, language: str) -> tuple[Resolved | None, Reading]:
    """All that does not depend on the present: the value if it is fixed, and the reading of temporal words."""
    language = base_language(language)
    try:
        if kind in _NUMERIC:
            return read_number(kind, words, language), None
        reading = read(kind, words, language)
        return None if isinstance(reading, Moment) and reading.is_dated else _fixed_value(reading), reading
    except _NO_VALUE:
        return _UNREAD


def _fixed_value(reading: Moment | Duration) -> Resolved:
    return undated_value(reading) if isinstance(reading, Moment) else Resolved("duration", reading.total_seconds())


def _value(reading: Reading, now: datetime, zone: tzinfo) -> Resolved | None:
    if reading is None:
        return None
    try:
        if isinstance(reading, Moment) and reading.is_dated:
            return dated_value(reading, now, zone)
        return _fixed_value(reading)
    except _NO_VALUE:
        return None


def _when(readings: Sequence[Reading], untagged: Sequence[str], now: datetime, zone: tzinfo) -> str | None:
    moments = [reading for reading in readings if isinstance(reading, Moment)]
    if len(moments) == len(readings) and any(moment.clocks or moment.offset for moment in moments):
        with suppress(*_NO_VALUE):
            moment = joined(moments)
            # A time alone is its next occurrence, unless a day was named and not read.
            if moment.is_dated or DAY_WORDS.isdisjoint(untagged):
                return instant(moment, now, zone)
    return None
