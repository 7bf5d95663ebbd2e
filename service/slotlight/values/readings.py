"""Which readings a span has: those of its own words, or of the longer phrase that a tagger cut it from."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from slotlight.results import Kind
from slotlight.values.finder import Run
from slotlight.values.moment import Moment
from slotlight.values.periods import end_of_range, is_year
from slotlight.values.phrases import TEMPORAL, Family, Phrase, families_for

_DAY_FIELDS = dict.fromkeys(["period", "month", "day", "weekday", "index", "holiday"])


class Reading(Struct, frozen=True, gc=False):
    family: Family
    meant: Sequence[object]  # the alternatives for the span's own value
    first: int  # the words that they were read from, counted in their run
    last: int
    whole: Sequence[Moment] = ()  # for `when`: those of the longest temporal phrase around the span


def own_phrase(kind: Kind, phrases: Sequence[Phrase]) -> Phrase | None:
    """Of the phrases that the same words can be, the one that a slot of this kind holds."""
    by_family = {phrase.family: phrase for phrase in phrases if phrase.readings}
    moment, duration = by_family.get("moment"), by_family.get("duration")
    if kind in TEMPORAL and duration and len(duration.readings) > 1:
        return moment  # "25:00" is a length only where one is asked for
    if kind == "date" and moment and duration and not moment.is_sure and duration.is_sure:
        return moment if any(each == Moment(day=each.day) for each in moment.readings) else duration
    if kind in TEMPORAL and moment and duration and not moment.is_sure and kind != "date":
        # "Twenty second" is a day or a timer, and "eighteen hundred hours" a time.
        if any(each.clocks and not each.has_days for each in moment.readings):
            return moment
        return None if any(each == Moment(day=each.day) for each in moment.readings) else duration
    return next((by_family[family] for family in families_for(kind) if family in by_family), None)


def reading_of(
    kind: Kind, own: Phrase | None, start: int, end: int, run: Run, others: Sequence[tuple[int, int]], moves: bool
) -> Reading | None:
    """Places count from the run's first word. `others` are other spans. `moves`: "from ... to" is a change of time."""
    reading = as_read(kind, own, start) if own else None
    top = next((top for top in run.tops if top.overlaps(start, end)), None)
    is_weak = own is not None and not own.is_sure and own.family == "moment"
    covers = [
        phrase
        for phrase in run.phrases
        if phrase.covers(start, end)
        and (phrase.is_sure or is_weak)
        and (phrase.readings or not own or (phrase.first, phrase.last) != (start, end))
        and all(
            phrase.covers(t.first, t.last) or t.covers(phrase.first, phrase.last)
            for t in run.tops
            if t.overlaps(phrase.first, phrase.last)
        )
    ]
    if kind not in TEMPORAL or (own and own.family == "duration"):
        families = (own.family, kind) if own else (kind,)
        cover = next((phrase for phrase in covers if phrase.family in families), None)
        # Two numbers in a row have no value together, but each has if the model tells them apart.
        if cover and (cover.readings or not any(cover.overlaps(*other) for other in others)):
            reading = as_read(kind, cover)
        around = next((phrase for phrase in covers if phrase.family == "moment"), None) if kind in TEMPORAL else None
        return replace(reading, whole=around.readings) if reading and around else reading
    cover = next((phrase for phrase in covers if phrase.family in ("moment", "duration")), None)
    if cover is None or (is_weak and top and top.last - top.first > cover.last - cover.first):
        return None if is_weak and top and top.last - top.first > end - start else reading  # "[ten] dollars"
    if (cover.first, cover.last) == (start, end) and not (is_weak and cover.is_sure and cover.family == "moment"):
        return reading
    wider = as_read(kind, cover)
    if not reading or not reading.whole or cover.family == "duration":
        return wider
    if not cover.readings:
        # In "[7 am] Friday after next", what is not understood lies elsewhere.
        elsewhere = any(
            not p.readings and cover.covers(p.first, p.last) and not p.overlaps(start, end) for p in run.phrases
        )
        return replace(reading, whole=()) if elsewhere else None
    if not wider.whole:  # the cover is weak, and no value of this kind
        return reading
    mine = reading.whole[0]
    if cover.is_range and not (mine.ends or mine.until) and (mine.clocks or wider.whole[0].ends):
        if moves:
            return reading
        is_nearer_end = start - cover.first >= cover.last - end
        meant = [_in_range(own, whole, is_nearer_end) for own in reading.whole for whole in wider.whole]
        return replace(reading, meant=meant, whole=())
    return replace(wider, meant=[_part_of(moment, mine) for moment in wider.whole])


def as_read(kind: Kind, phrase: Phrase, at: int = 0) -> Reading:
    first, last = at + phrase.first, at + phrase.last
    if phrase.family != "moment":
        return Reading(phrase.family, phrase.readings, first, last)
    moments = phrase.readings if phrase.is_sure else _settled(kind, phrase)
    return Reading("moment", moments, first, last, moments)


def _settled(kind: Kind, phrase: Phrase) -> Sequence[Moment]:
    """Bare numbers are what the slot is bound to: "nineteen thirty" is a time or a year."""
    clocks = [moment for moment in phrase.readings if moment.clocks]
    days = [moment for moment in phrase.readings if not moment.clocks]
    if kind == "date":
        return days or [moment for moment in clocks if moment.has_days]
    if kind == "time":
        return clocks or [moment for moment in days if moment != Moment(day=moment.day) and not is_year(moment)]
    if clocks and any(map(is_year, days)):
        return days if phrase.last - phrase.first == 1 else ()
    return clocks or days


def _in_range(own: Moment, whole: Moment, is_nearer_end: bool) -> Moment:
    """In "[the 3rd] to the 5th of May", the first is in May too."""
    if not (whole.ends and own.has_days and all(end.is_one_day for end in whole.ends)):
        return own
    fits = [all(getattr(own, name) in (None, getattr(end, name)) for name in _DAY_FIELDS) for end in whole.ends]
    which = is_nearer_end if fits[0] == fits[1] else fits[1]
    return replace(own, **_DAY_FIELDS | {"period": end_of_range(*whole.ends, which).period})


def _part_of(whole: Moment, own: Moment) -> Moment:
    """What the whole phrase says on the span's subject: a time beside a date stays a time of day."""
    if own.offset or own.window or (whole.shift and whole.shift.is_whole_days):
        return whole
    if own.clocks and (own.has_days or own.repeat):
        return whole
    if own.clocks:
        if not whole.clocks:  # "march [5]"
            return whole
        return replace(whole, **_DAY_FIELDS, repeat=None)
    if not (own.has_days or own.repeat or own.ends):
        return whole if whole.repeat or whole.side else own
    if whole.offset and not whole.has_days:
        return whole
    side = None if whole.clocks else whole.side
    return replace(
        whole, clocks=None, until=None, zone=None, shift=None, offset=None, part=own.part and whole.part, side=side
    )
