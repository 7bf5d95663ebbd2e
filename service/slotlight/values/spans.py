"""The values of the spans whose slot types are bound to a built-in type, and the instant that they name together."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, tzinfo
from itertools import product
from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import replace

from slotlight.bundle.labels import SlotLabel
from slotlight.options import Options
from slotlight.results import Kind, Resolved, Value
from slotlight.text.tags import ScoredSpan
from slotlight.text.words import Words, find_words
from slotlight.values.durations import Duration
from slotlight.values.english.sentence import is_change, is_dependent, is_move, is_past
from slotlight.values.finder import Finder, Found
from slotlight.values.moment import Moment, joined
from slotlight.values.numerals import tidy
from slotlight.values.periods import day_at, night_at
from slotlight.values.phrases import CONTACTS, TEMPORAL
from slotlight.values.readings import Reading, own_phrase, reading_of
from slotlight.values.timeline import instants_of, readings_of

_NO_VALUE = (ValueError, OverflowError)  # outside the years 1 to 9999, or half a month away
_TODAY, _TONIGHT = (day_at(Duration()),), night_at(0).period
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
        lower = (
            [word.lower().replace("’", "'") for word in words.written] if self._finder.is_english else [""] * len(words)
        )
        temporal: list[Reading | None] = []
        now, past = None, False
        for at, kind in enumerate(kinds):
            if not kind:
                continue
            reading = self._reading(kind, words, spans, at, listed[at], found, lower)
            if kind in TEMPORAL:
                temporal.append(reading)
            if reading and reading.family == "moment":
                now = now or options.present(self._zone)
                past = options.prefer == "past" if options.prefer else is_past(lower, reading.first)
                resolved[at] = _moment_value(reading.meant, now, past)
            elif reading:
                resolved[at] = _fixed_value(kind, reading, lower)
        if temporal and (moments := _together(temporal, found)):
            with suppress(*_NO_VALUE):
                now = now or options.present(self._zone)
                instants = {at for moment in moments for at in instants_of(moment, now, past)}
                return Values(resolved, instants.pop() if len(instants) == 1 else None)
        return Values(resolved)

    def _reading(
        self,
        kind: Kind,
        words: Words,
        spans: Sequence[ScoredSpan],
        at: int,
        listed: str | None,
        found: Found,
        lower: Sequence[str],
    ) -> Reading | None:
        _, first, last, _ = spans[at]
        canonical = find_words(listed) if listed and listed != words.text[slice(*words.extent(first, last))] else None
        if canonical and (own := own_phrase(kind, self._finder.read(kind, canonical, 0, len(canonical)))):
            return Reading(own.family, own.readings, first, last, own.readings if own.family == "moment" else ())
        own = own_phrase(kind, self._finder.read(kind, words, first, last))
        if kind in TEMPORAL and is_dependent(lower[first:last]) and not (own and own.is_sure):
            apart = (
                top for start, run in found.runs for top in run.tops if not top.overlaps(first - start, last - start)
            )
            if any(top.family == "moment" for top in apart):
                return None
        others = [span[1:3] for span in spans if span[1] != first]
        return reading_of(kind, own, first, last, found, others, is_move(lower))


def _one_or_candidates(kind: Kind, values: Sequence[Value]) -> Resolved | None:
    values = list(dict.fromkeys(values))
    return Resolved(kind, values[0]) if len(values) == 1 else Resolved(kind, None, tuple(values)) if values else None


def _moment_value(moments: Sequence[Any], now: datetime, past: bool) -> Resolved | None:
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


def _fixed_value(kind: Kind, reading: Reading, words: Sequence[str]) -> Resolved | None:
    """The value of a duration, an address, or a number with or without a unit."""
    family, meant = reading.family, list[Any](reading.meant)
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
    if value is None:
        return None
    unit = (units.pop() if len(units) == 1 else None) if value.kind in ("money", "temperature", "quantity") else UNSET
    may_change = value.kind in ("number", "percentage", "temperature")
    relative = may_change and is_change(words, reading.first, reading.last, family != "number" or kind != "number")
    return replace(value, unit=unit, relative=relative) if relative or unit is not UNSET else value


def _together(readings: Sequence[Reading | None], found: Found) -> list[Moment] | None:
    """Each way to join the temporal spans, if all of them are understood."""
    wholes = {tuple(reading.whole) if reading else () for reading in readings}
    if not all(wholes) or len(wholes) > _MAX_TEMPORAL:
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
