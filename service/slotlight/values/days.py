"""The calendar: which days a moment means, seen from the local present. Weeks begin on Monday."""

from datetime import date, datetime, timedelta

from slotlight.values.durations import UNITS, Duration
from slotlight.values.moment import Days, Moment, Period

_ONE_DAY = timedelta(1)
_SATURDAY, _SUNDAY = 5, 6
NIGHT_ENDS = 6


def _single(day: date) -> Days:
    return day, day + _ONE_DAY


def _whole(unit: Duration, first: date) -> Days:
    return first, unit.after(first)


def fixed_days(*days: date) -> Period:
    return lambda now: list(map(_single, days))


def fixed_year(year: int) -> Period:
    return lambda now: [_whole(UNITS["year"], date(year, 1, 1))]


def day_at(distance: Duration) -> Period:
    return lambda now: [_single(distance.after(now.date()))]


def night_at(step: int) -> Period:
    """The day on which tonight (0) or last night (-1) begins. In the small hours, that may be a day earlier."""
    return lambda now: [_single(now.date() + timedelta(step - back)) for back in (1, 0)[now.hour >= NIGHT_ENDS :]]


def calendar_unit(name: str, step: int) -> Period:
    """This (0), next (1) or last (-1) week, month or year."""

    def period(now: datetime) -> list[Days]:
        today = now.date()
        if name == "week":
            first = today - timedelta(today.weekday())
        else:
            first = date(today.year, today.month if name == "month" else 1, 1)
        return [_whole(UNITS[name], UNITS[name].times(step).after(first))]

    return period


def weekend_at(step: int) -> Period:
    def period(now: datetime) -> list[Days]:
        # On a weekday, people differ on whether "next weekend" is the coming one.
        steps = (0, 1) if step == 1 and now.weekday() < _SATURDAY else (step,)
        saturdays = [now.date() + timedelta(_SATURDAY - now.weekday() + 7 * weeks) for weeks in steps]
        return [(saturday, saturday + 2 * _ONE_DAY) for saturday in saturdays]

    return period


def weekday_at(weekday: int, step: int) -> Period:
    """This (0), next (1) or last (-1) such weekday."""

    def period(now: datetime) -> list[Days]:
        today = now.weekday()
        if not step:
            return [_single(now.date() + timedelta((weekday - today) % 7))]
        nearest = step * ((step * (weekday - today)) % 7 or 7)
        # If the nearest is in this week, begun on Monday or on Sunday, some people mean the one beyond it.
        in_this_week = any(0 <= (today - first) % 7 + nearest < 7 for first in (0, _SUNDAY))
        distances = sorted((nearest, nearest + 7 * step)) if in_this_week else [nearest]
        return [_single(now.date() + timedelta(distance)) for distance in distances]

    return period


def days_of(moment: Moment, now: datetime) -> list[Days]:
    """Each reading of the moment's days."""
    if not moment.periods:
        return _coming(moment, now.date())
    readings = moment.periods[0](now)
    for period in moment.periods[1:]:
        readings = [both for days in readings for other in period(now) if (both := _overlap(days, other))]
    return [found for days in readings if (found := _within(moment, days, moment.weekday))]


def _overlap(one: Days, other: Days) -> Days | None:
    first, end = max(one[0], other[0]), min(one[1], other[1])
    return (first, end) if first < end else None


def _within(moment: Moment, days: Days, weekday: int | None) -> Days | None:
    """The part of `days` that the moment's month and day pick out, if they pick out just one."""
    first, end = days
    if moment.month:
        month = _overlap(days, _whole(UNITS["month"], date(first.year, moment.month, 1)))
        if not month:
            return None
        first, end = month
    if moment.day is None and weekday is None and moment.index is None:
        return first, end
    fitting = [
        day
        for day in map(date.fromordinal, range(first.toordinal(), end.toordinal()))
        if moment.day in (None, day.day) and weekday in (None, day.weekday())
    ]
    if moment.index is not None:
        fitting = fitting[moment.index :][:1]
    return _single(fitting[0]) if len(fitting) == 1 else None


def _coming(moment: Moment, today: date) -> list[Days]:
    """With no week, month or year to look in, a date is the next one, today included."""
    weekday = moment.weekday
    if not moment.month and not moment.day:
        if weekday is None or moment.index is not None:
            return []
        ahead = (weekday - today.weekday()) % 7
        return [_single(today + timedelta(distance)) for distance in ((ahead,) if ahead else (0, 7))]
    first = date(today.year, moment.month or today.month, 1)
    for _ in range(9):  # 29 February can be eight years away
        # Beside a day of the month, the weekday is a check: it does not send the search years ahead.
        found = _within(moment, _whole(UNITS["month"], first), None if moment.day else weekday)
        if found and found[1] > today:
            return [found] if weekday in (None, found[0].weekday()) else []
        first = UNITS["year" if moment.month else "month"].after(first)
    return []
