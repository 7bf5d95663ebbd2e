"""The values of the spans whose slot types are bound to a built-in type, and the instant that they name together."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, time, tzinfo
from functools import lru_cache
from itertools import product
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from slotlight.bundle.labels import SlotLabel
from slotlight.options import Options
from slotlight.results import Kind, Resolved, Value
from slotlight.text.tags import ScoredSpan
from slotlight.text.words import Words, find_words
from slotlight.values.durations import Duration
from slotlight.values.english.sentence import is_change, is_dependent, is_move, is_past, names_a_day, offsets
from slotlight.values.finder import Finder, Found
from slotlight.values.moment import Moment, joined
from slotlight.values.numerals import tidy
from slotlight.values.periods import day_at, night_at
from slotlight.values.phrases import CONTACTS, TEMPORAL, Family
from slotlight.values.readings import Reading, as_read, own_phrase, reading_of
from slotlight.values.timeline import nearest_instants, readings_of

_NO_VALUE = (ValueError, OverflowError)  # outside the years 1 to 9999, or half a month away
_TODAY, _TONIGHT = (day_at(Duration()),), night_at(0).period
_CHANGES = ("number", "percentage", "temperature")
_MAX_READINGS = 8  # kept for one run
_MAX_TEMPORAL = 4  # slots that can name one instant: a day, a time, a part of the day and a zone


class Values(Struct, frozen=True, gc=False):
    resolved: list[Resolved | None]  # one per span
    when: str | None = None


class ValueReader:
    """`zone` is that of a request that names none; by default, the machine's."""

    def __init__(self, finder: Finder, labels: Sequence[SlotLabel], zone: tzinfo | None) -> None:
        self._finder, self._zone = finder, zone
        self._kinds = {number: finder.bindings.kinds.get(label.name) for number, label in enumerate(labels)}

    def read(
        self, words: Words, spans: Sequence[ScoredSpan], listed: Sequence[str | None], found: Found, options: Options
    ) -> Values:
        """`listed` has each span's canonical value, if a list gives it one."""
        kinds = [self._kinds.get(span[0]) for span in spans]
        resolved: list[Resolved | None] = [None] * len(spans)
        if not any(kinds):
            return Values(resolved)
        lower = list(map(str.lower, words.written)) if self._finder.is_english else [""] * len(words)
        if "’" in words.text:
            lower = [word.replace("’", "'") for word in lower]
        temporal: list[Reading | None] = []
        now, past, last = None, False, 0
        for number, kind in enumerate(kinds):
            if not kind:
                continue
            at, reading = self._reading(kind, words, spans, number, listed[number], found, lower)
            if kind in TEMPORAL:
                temporal.append(reading)
            if reading and reading.family == "moment":
                now, last = now or options.present(self._zone), at + reading.last
                past = options.prefer == "past" if options.prefer else is_past(lower, at + reading.first)
                resolved[number] = _moment_value(tuple(reading.meant), now, past)
            elif reading and (value := _fixed_value(kind, reading.family, tuple(reading.meant))):
                has_unit = reading.family != "number" or kind != "number"
                is_relative = value.kind in _CHANGES and is_change(
                    lower, at + reading.first, at + reading.last, has_unit
                )
                resolved[number] = replace(value, relative=True) if is_relative else value
        moments = _together(temporal, found) if temporal else None
        if not moments or (not moments[0].is_dated and names_a_day(lower, last)):
            return Values(resolved)
        if not all(_is_read(at, spans, found) for at in offsets(lower)):  # "ten minutes before my [3 pm] meeting"
            return Values(resolved)
        return Values(resolved, _instant(moments, now or options.present(self._zone), past))

    def _reading(
        self,
        kind: Kind,
        words: Words,
        spans: Sequence[ScoredSpan],
        number: int,
        listed: str | None,
        found: Found,
        lower: Sequence[str],
    ) -> tuple[int, Reading | None]:
        """With the word from which the reading's places count."""
        _, first, last, _ = spans[number]
        canonical = find_words(listed) if listed and listed != words.text[slice(*words.extent(first, last))] else None
        if canonical and (own := own_phrase(kind, self._finder.read(kind, canonical, 0, len(canonical)))):
            return first, replace(as_read(kind, own), last=last - first)
        at, run = found.run_at(first)
        if run is None:
            own = own_phrase(kind, self._finder.read(kind, words, first, last))
            return first, as_read(kind, own) if own else None
        start, end = first - at, last - at
        if kind in TEMPORAL and is_dependent(lower[first:last]):
            own = own_phrase(kind, self._finder.read(kind, words, first, last))
            apart = (top for a, each in found.runs for top in each.tops if not top.overlaps(first - a, last - a))
            if not (own and own.is_sure) and any(top.family == "moment" for top in apart):
                return at, None
        others = tuple([(span[1] - at, span[2] - at) for span in spans if 0 <= span[1] - at < run.length])
        key = kind, start, end, others, is_move(lower)
        if (reading := run.readings.get(key)) is None:
            own = own_phrase(kind, [phrase for phrase in run.phrases if (phrase.first, phrase.last) == (start, end)])
            if own and own.is_sure:
                own = replace(own, first=0, last=end - start)
            else:  # the words beside it may have ruled out the sense that the tagger means
                own = own_phrase(kind, self._finder.read(kind, words, first, last))
            apart_spans = [other for other in others if other[0] != start]
            reading = reading_of(kind, own, start, end, run, apart_spans, key[-1])
            if len(run.readings) < _MAX_READINGS and end <= run.length:
                run.readings[key] = reading
        return at, reading


def _is_read(word: int, spans: Sequence[ScoredSpan], found: Found) -> bool:
    """Whether a word and the one before it lie in one time, or in one slot."""
    at, run = found.run_at(word)
    tops = (top for top in run.tops if top.family == "moment") if run else ()
    return any(top.covers(word - 1 - at, word + 1 - at) for top in tops) or any(s[1] < word < s[2] for s in spans)


def _one_or_candidates(kind: Kind, values: Sequence[Value]) -> Resolved | None:
    values = list(dict.fromkeys(values))
    return Resolved(kind, values[0]) if len(values) == 1 else Resolved(kind, None, tuple(values)) if values else None


def _moment_value(moments: tuple[Any, ...], now: datetime, past: bool) -> Resolved | None:
    if moments and all(not (moment.offset or moment.window or moment.ends) for moment in moments):
        return _hourly_value(moments, now.date(), now.hour, now.tzinfo, past)
    return _value_at(moments, now, past)


@lru_cache(maxsize=1024)
def _hourly_value(moments: tuple[Moment, ...], today: date, hour: int, zone: tzinfo, past: bool) -> Resolved | None:
    """Days are counted from the date and the hour alone, so their value keeps for an hour."""
    return _value_at(moments, datetime.combine(today, time(hour), zone), past)


def _value_at(moments: Sequence[Moment], now: datetime, past: bool) -> Resolved | None:
    """Readings that name nothing are dropped. Those left must be of one kind."""
    by_kind: dict[Kind, list[Value]] = {}
    for moment in moments:
        with suppress(*_NO_VALUE):
            kind, values = readings_of(moment, now, past)
            if values:
                by_kind.setdefault(kind, []).extend(values)
    if len(by_kind) != 1:
        return None
    kind, values = by_kind.popitem()
    return _one_or_candidates(kind, sorted(values, key=str) if len(moments) > 1 else values)


@lru_cache(maxsize=1024)
def _fixed_value(kind: Kind, family: Family, meant: tuple[Any, ...]) -> Resolved | None:
    """The value of a duration, an address, or a number with or without a unit."""
    if family == "duration":
        return _one_or_candidates("duration", [tidy(duration.total_seconds()) for duration in meant])
    if family in CONTACTS:
        return _one_or_candidates(kind, meant)
    units = {each.unit for each in meant} if family not in ("number", "ordinal") else {None}
    numbers = sorted(tidy(getattr(each, "value", each)) for each in meant)
    if kind == "ordinal":
        return _one_or_candidates(kind, [number for number in numbers if isinstance(number, int) and number > 0])
    # A number slot leaves the unit in its text, unless that changes what the number means.
    value = _one_or_candidates("percentage" if family == "percentage" else kind, numbers)
    if value and value.kind in ("money", "temperature", "quantity"):
        return replace(value, unit=units.pop() if len(units) == 1 else None)
    return value


def _instant(moments: Sequence[Moment], now: datetime, past: bool) -> str | None:
    if all(moment.clocks and moment.is_plain and not moment.is_dated for moment in moments):
        try:
            instants = {instant for moment in moments for instant in nearest_instants(moment, now, past)}
        except _NO_VALUE:
            return None
        return instants.pop() if len(instants) == 1 else None
    value = _moment_value(tuple(moments), now, past)
    return value.value if value and value.kind == "datetime" and isinstance(value.value, str) else None


def _together(readings: Sequence[Reading | None], found: Found) -> list[Moment] | None:
    """Each way to join the temporal spans, if all of them are understood."""
    wholes = {tuple(reading.whole) if reading else () for reading in readings}
    if not all(wholes) or len(wholes) > _MAX_TEMPORAL or not any(w[0].clocks or w[0].offset for w in wholes):
        return None
    if any(whole[0].period == _TONIGHT for whole in wholes):
        wholes.discard(_TODAY)  # "today, at eight tonight"
    moments = []
    for one, *others in product(*wholes):
        moment: Moment | None = one
        for other in others:
            moment = moment and joined(moment, other)
        if moment is None:
            return None
        moments.append(moment)
    if not moments[0].is_dated:
        # A time alone is its next occurrence, unless a day was named and is in no slot.
        tops = (top for _, run in found.runs for top in run.tops if top.family == "moment")
        if any(not top.readings or top.readings[0].is_dated or top.readings[0].repeat for top in tops):
            return None
    return moments
