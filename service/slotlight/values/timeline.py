"""From a moment to ISO 8601, in a time zone and across its clock changes."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import lru_cache

from slotlight.results import Interval, Kind, Value
from slotlight.values.days import days_of
from slotlight.values.durations import DAY, HOUR, MINUTE, Duration
from slotlight.values.moment import Moment, Present, Side
from slotlight.values.periods import is_placed_by_end
from slotlight.values.recurrence import rules_of

type Extent = tuple[datetime, datetime]  # an instant is both
type Readings = tuple[Kind, Sequence[Value]]


def readings_of(moment: Moment, now: datetime, past: bool) -> Readings:
    """`now` is in the speaker's zone. Raises ValueError or OverflowError outside the calendar."""
    present = Present(now.date(), now.hour, past or moment.side == "since")
    if moment.offset or moment.window or moment.ends:
        return _dated(moment, _extents(moment, present, now))
    if moment.repeat:
        return "recurrence", rules_of(moment, present)
    if moment.is_days and moment.is_one_day:
        return "date", [first.isoformat() for first, _ in days_of(moment, present)]
    if moment.has_days:
        return _dated(moment, _on_days(moment, present, moment.zone or now.tzinfo))
    shift = int(moment.shift.total_seconds()) if moment.shift else 0
    ends = [[_clock_text(at + shift, present.today, moment.zone) for at in pair] for pair in moment.stretches()]
    if moment.clocks and moment.is_plain:
        return "time", sorted(start for start, _ in ends)
    return "interval", [_interval(moment.side, start, end) for start, end in ends]


def _dated(moment: Moment, extents: Sequence[Extent]) -> Readings:
    if moment.is_plain and (moment.clocks or moment.offset):
        return "datetime", [_text(start) for start, _ in extents]
    return "interval", [_interval(moment.side, _text(start), _text(end)) for start, end in extents]


def _interval(side: Side | None, start: str, end: str) -> Interval:
    if side in ("before", "until"):
        return Interval(None, start if side == "before" else end)
    return Interval(end if side == "after" else start, None if side else end)


def _extents(moment: Moment, present: Present, now: datetime) -> list[Extent]:
    if moment.ends:
        return _ranges(*moment.ends, present, now)
    if moment.window:
        far = _shifted(now, moment.window)
        return [(now, far) if moment.window > Duration() else (far, now)]
    if moment.offset:
        at = _shifted(now, moment.offset)
        fits = not moment.has_days or any(first <= at.date() < end for first, end in days_of(moment, present))
        return [(at, at)] if fits else []
    return _on_days(moment, present, moment.zone or now.tzinfo)


def _on_days(moment: Moment, present: Present, zone: tzinfo | None) -> list[Extent]:
    readings = days_of(moment, present)
    if not (moment.clocks or moment.part):
        return [(_edge(first, 0, zone), _edge(end, 0, zone)) for first, end in readings]
    days, stretches = [first for first, end in readings if (end - first).days == 1], moment.stretches()
    if moment.clocks and not moment.until:
        found = [at for day in days for clock, _ in stretches for at in _occurrences(day, clock, zone)]
        return [(at, at) for at in ([_shifted(at, moment.shift) for at in found] if moment.shift else found)]
    if not moment.part and all(end > DAY for _, end in stretches):
        return []  # in "10 pm to 2 am tomorrow", the day may be that of either end
    return [(_edge(day, start, zone), _edge(day, end, zone)) for day in days for start, end in stretches]


def _ranges(start: Moment, end: Moment, present: Present, now: datetime) -> list[Extent]:
    if is_placed_by_end(start, end):
        lasts = _extents(end, present, now)
        pairs = [(a, b) for b in lasts for a in _extents(start, Present(b[0].date(), 12, past=True), now)]
    else:
        pairs = [
            (a, b)
            for a in _extents(start, present, now)
            for b in _extents(end, present if end.period else Present(a[0].date(), 12), now)
        ]
    return [(a[0], b[1]) for a, b in pairs if a[0] < b[0] or a[0] == a[1] < b[1]]


def nearest_instants(moment: Moment, now: datetime, past: bool) -> Sequence[str | None]:
    """The next occurrence, or the last, of each reading of a time alone. None if a clock change skips or repeats it."""
    shift = int(moment.shift.total_seconds()) if moment.shift else 0
    now = now.astimezone(moment.zone or now.tzinfo)
    found = [_nearest((clock + shift) % DAY, now, past) for clock in moment.times()]
    return [_text(each[0]) if len(each) == 1 else None for each in found]


def _nearest(clock: int, now: datetime, past: bool) -> Sequence[datetime]:
    today = _occurrences(now.date(), clock, now.tzinfo)
    fits = (clock <= now.hour * HOUR + now.minute * MINUTE + now.second) == past
    if len(today) == 2:  # in a repeated hour, the wall clock does not say what has passed
        today = [at for at in today if (at.timestamp() <= now.timestamp()) == past]
        fits = bool(today)
    return today if fits else _occurrences(now.date(), clock + (-DAY if past else DAY), now.tzinfo)


def _wall(day: date, clock: int, zone: tzinfo | None, fold: int = 0) -> datetime:
    days, seconds = divmod(clock, DAY)
    reading = time(seconds // HOUR, seconds % HOUR // MINUTE, seconds % MINUTE, fold=fold)
    return datetime.combine(day + timedelta(days) if days else day, reading, zone)


@lru_cache(maxsize=1024)
def _occurrences(day: date, clock: int, zone: tzinfo | None) -> Sequence[datetime]:
    """When the wall clock shows this: once, but never in a skipped hour and twice in a repeated one."""
    first, second = _wall(day, clock, zone), _wall(day, clock, zone, fold=1)
    before, after = first.utcoffset() or timedelta(), second.utcoffset() or timedelta()
    return [first] if before == after else [first, second] if before > after else []


def _shifted(now: datetime, by: Duration) -> datetime:
    """Months and days move the calendar, and the rest is time that passes."""
    start = datetime.combine(by.after(now.date()), now.timetz())
    return (start.astimezone(UTC) + timedelta(by.days - int(by.days), by.seconds)).astimezone(now.tzinfo)


def _edge(day: date, clock: int, zone: tzinfo | None) -> datetime:
    """An interval's start or end. The trip through UTC moves it out of a skipped hour."""
    return _wall(day, clock, zone).astimezone(UTC).astimezone(zone)


def _text(at: datetime) -> str:
    return at.isoformat(timespec="seconds")


def _clock_text(clock: int, day: date, zone: tzinfo | None) -> str:
    """With its offset, if the words name a zone."""
    return _text(_wall(day, clock, zone)).partition("T")[2]
