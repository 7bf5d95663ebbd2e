"""From a moment to ISO 8601, in a time zone and across its clock changes."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import lru_cache

from slotlight.results import Interval, Resolved
from slotlight.values.choice import one_or_candidates
from slotlight.values.days import days_of
from slotlight.values.durations import DAY, HOUR, MINUTE, Duration
from slotlight.values.moment import Days, Moment


def undated_value(moment: Moment) -> Resolved:
    """A time of day, or a stretch between two."""
    if moment.clocks and not moment.until:
        return one_or_candidates("time", sorted(set(map(_clock_text, moment.times()))))
    stretches = (Interval(_clock_text(start), _clock_text(end)) for start, end in moment.stretches())
    return one_or_candidates("interval", list(dict.fromkeys(stretches)))


def dated_value(moment: Moment, now: datetime, zone: tzinfo) -> Resolved:
    now = now.astimezone(zone)
    if moment.window:
        ends = [_text(now), _text(_shifted(now, moment.window))]
        return Resolved("interval", Interval(*(ends if moment.window > Duration() else reversed(ends))))
    if moment.offset:
        return Resolved("datetime", _text(_shifted(now, moment.offset)))
    return _calendar_value(moment, now.date(), now.hour, zone)


@lru_cache(maxsize=1024)
def _calendar_value(moment: Moment, today: date, hour: int, zone: tzinfo) -> Resolved:
    """Days are counted from the date and the hour alone, so their value keeps for an hour."""
    readings = days_of(moment, datetime.combine(today, time(hour)))
    if moment.clocks and not moment.until:
        times = moment.times()
        found = [at for day in _single_days(readings) for clock in times for at in _occurrences(day, clock, zone)]
        return one_or_candidates("datetime", list(dict.fromkeys(map(_text, found))))
    if moment.part or moment.until:
        stretches = moment.stretches()
        if not moment.part and all(end > DAY for _, end in stretches):
            raise ValueError("in '10 pm to 2 am tomorrow', the day may be that of either end")
        bounds = [(day, start, day, end) for day in _single_days(readings) for start, end in stretches]
    elif days := _single_days(readings):
        return one_or_candidates("date", list(map(date.isoformat, days)))
    else:
        bounds = [(first, 0, end, 0) for first, end in readings]
    return one_or_candidates(
        "interval", [Interval(_edge(first, start, zone), _edge(last, end, zone)) for first, start, last, end in bounds]
    )


def instant(moment: Moment, now: datetime, zone: tzinfo) -> str | None:
    """The instant that a moment with a clock time or an offset names, if it names just one."""
    if moment.is_dated:
        value = dated_value(moment, now, zone).value
        return value if isinstance(value, str) else None
    clocks = {clock % DAY for clock in moment.times()}
    if moment.until or len(clocks) != 1:
        return None
    found = _next_occurrences(clocks.pop(), now.astimezone(zone))
    return _text(found[0]) if len(found) == 1 else None


def _next_occurrences(clock: int, now: datetime) -> Sequence[datetime]:
    today = _occurrences(now.date(), clock, now.tzinfo)
    passed = clock <= now.hour * HOUR + now.minute * MINUTE + now.second
    if len(today) == 2:  # in a repeated hour, the wall clock does not say what has passed
        today = [at for at in today if at.timestamp() > now.timestamp()]
        passed = not today
    return _occurrences(now.date(), clock + DAY, now.tzinfo) if passed else today


def _single_days(readings: Sequence[Days]) -> list[date]:
    return [first for first, end in readings if (end - first).days == 1]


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


def _edge(day: date, clock: int, zone: tzinfo) -> str:
    """An interval's start or end. The trip through UTC moves it out of a skipped hour."""
    return _wall(day, clock, zone).astimezone(UTC).astimezone(zone).isoformat()


def _text(at: datetime) -> str:
    return at.isoformat(timespec="seconds")


def _clock_text(clock: int) -> str:
    return f"{clock % DAY // HOUR:02}:{clock % HOUR // MINUTE:02}:{clock % MINUTE:02}"
