"""Usable values for the slots that are bound to a built-in type. A span is understood whole, or not at all."""

from collections.abc import Sequence
from datetime import datetime, tzinfo
from functools import lru_cache

from slotlight.resolve.grammar import read_duration, read_temporal
from slotlight.resolve.moment import Moment, joined
from slotlight.resolve.numbers import read_number
from slotlight.resolve.timeline import dated_value, instant, undated_value
from slotlight.results import Kind, Resolved
from slotlight.text import base_language

_NUMERIC = ("number", "ordinal", "percentage")
_MAX_LETTERS = 160  # more than any phrase that the grammar has
_UNREAD = (None, None)
# ValueError: the words name nothing. OverflowError: they name something outside the years 1 to 9999.
_NO_VALUE = (ValueError, OverflowError)


def resolve(
    spans: Sequence[tuple[Kind, tuple[str, ...]]], *, language: str, now: datetime | None, zone: tzinfo
) -> tuple[list[Resolved | None], str | None]:
    """The value of each span of normalised words, and the one instant that the temporal spans name together."""
    values: list[Resolved | None] = []
    moments: list[Moment] = []
    joinable, names_time = True, False
    for kind, words in spans:
        value, moment = _read(kind, words, language) if 0 < sum(map(len, words)) <= _MAX_LETTERS else _UNREAD
        if moment and not value:
            now = now or datetime.now(zone)
            try:
                value = dated_value(moment, now, zone)
            except _NO_VALUE:
                moment = None
        values.append(value)
        if moment:
            moments.append(moment)
            names_time = names_time or bool(moment.clocks or moment.offset)
        elif kind != "duration" and kind not in _NUMERIC:
            joinable = False
    if joinable and names_time:
        try:
            return values, instant(joined(moments), now or datetime.now(zone), zone)
        except _NO_VALUE:
            pass
    return values, None


@lru_cache(maxsize=4096)
def _read(kind: Kind, words: tuple[str, ...], language: str) -> tuple[Resolved | None, Moment | None]:
    """All that does not depend on the present: the value if it is fixed, and the moment if the words name one."""
    language = base_language(language)
    try:
        if kind in _NUMERIC:
            return read_number(kind, words, language), None
        reading = read_duration(words, language) if kind == "duration" else read_temporal(kind, words, language)
        if isinstance(reading, Moment):
            return None if reading.is_dated else undated_value(reading), reading
        return Resolved("duration", reading.total_seconds()), None
    except _NO_VALUE:
        return _UNREAD
