"""Usable values for the slots that are bound to a built-in type. A span is understood whole, or not at all."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, tzinfo
from functools import lru_cache
from typing import NamedTuple

from slotlight.resolve.context import Words, day_words, neighbours, widened
from slotlight.resolve.durations import Duration
from slotlight.resolve.grammar import read
from slotlight.resolve.moment import Moment, joined
from slotlight.resolve.numbers import read_number
from slotlight.resolve.timeline import dated_value, instant, undated_value
from slotlight.results import Kind, Resolved
from slotlight.text import base_language

Reading = Moment | Duration | None

_NUMERIC = ("number", "ordinal", "percentage")
_MAX_LETTERS = 160  # more than any phrase that the grammar has
# ValueError: the words name nothing. OverflowError: they name something outside the years 1 to 9999.
_NO_VALUE = (ValueError, OverflowError)


class Bound(NamedTuple):
    """A slot's normalised words, and those on each side as far as the next slot."""

    kind: Kind
    words: Words
    before: Words = ()
    after: Words = ()


def resolve(
    spans: Sequence[Bound], *, language: str, now: datetime, zone: tzinfo, untagged: Sequence[str] = ()
) -> tuple[list[Resolved | None], str | None]:
    """The value of each span, and the one instant that the temporal spans name together."""
    values: list[Resolved | None] = []
    readings: list[Reading] = []
    unread_days = day_words(untagged)
    for kind, words, before, after in spans:
        value, reading = _read(kind, words, language) if 0 < sum(map(len, words)) <= _MAX_LETTERS else (None, None)
        value = value or _value(reading, now, zone)
        if value is None:
            reading = None
        elif reading is not None and base_language(language) == "en" and any(around := neighbours(before, after)):
            phrase, whole = widened(kind, around[0], words, around[1], reading)
            unread_days -= day_words(phrase)
            # "Ten minutes" is still that long in "in [ten minutes]".
            counts_from_now = isinstance(reading, Duration) and isinstance(whole, Moment)
            if phrase != words and not counts_from_now and not _allows(value, _value(whole, now, zone)):
                value = None
            reading = whole
        values.append(value)
        if kind != "duration" and kind not in _NUMERIC:
            readings.append(reading)
    return values, None if unread_days else _when(readings, now, zone)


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
        return None, None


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


def _allows(own: Resolved, whole: Resolved | None) -> bool:
    """Whether the whole phrase only picks among the slot's own readings, as in "[seven] in the evening"."""
    return whole is not None and set(whole.candidates or [whole.value]) <= set(own.candidates or [own.value])


def _when(readings: Sequence[Reading], now: datetime, zone: tzinfo) -> str | None:
    moments = [reading for reading in readings if isinstance(reading, Moment)]
    if len(moments) == len(readings) and any(moment.clocks or moment.offset for moment in moments):
        with suppress(*_NO_VALUE):
            return instant(joined(moments), now, zone)
    return None
