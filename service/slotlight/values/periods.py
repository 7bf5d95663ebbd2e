"""Days that are counted from the present, or from other days. Each function gives a moment that stands for them."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import Concatenate

from slotlight.values.days import ONE_DAY, days_of, single, whole
from slotlight.values.durations import UNITS, Duration
from slotlight.values.moment import Days, Moment, Period, Present

_SATURDAY, _SUNDAY = 5, 6
NIGHT_ENDS = 6
CALENDAR_UNITS = {name: UNITS[name] for name in ("week", "month", "year")} | {"quarter": Duration(months=3)}


def _one_day[**P](find: Callable[Concatenate[Present, P], list[Days]]) -> Callable[P, Moment]:
    return lambda *arguments, **_: Moment(Period(find, arguments, True))


def _some_days[**P](find: Callable[Concatenate[Present, P], list[Days]]) -> Callable[P, Moment]:
    return lambda *arguments, **_: Moment(Period(find, arguments, False))


def _unit_around(day: date, name: str, step: int = 0) -> Days:
    unit = CALENDAR_UNITS[name]
    if name == "week":
        first = day - timedelta(day.weekday())
    else:
        first = date(day.year, day.month - (day.month - 1) % int(unit.months or 12), 1)
    return whole(unit, unit.times(step).after(first))


@_some_days
def fixed_year(present: Present, year: int) -> list[Days]:
    return [whole(UNITS["year"], date(year, 1, 1))]


def is_year(moment: Moment) -> bool:
    return moment.period is not None and moment == fixed_year(*moment.period.arguments[:1])


@_one_day
def day_at(present: Present, distance: Duration) -> list[Days]:
    return [single(distance.after(present.today))]


@_one_day
def night_at(present: Present, step: int) -> list[Days]:
    """The day on which tonight (0) or last night (-1) begins. In the small hours, that may be a day earlier."""
    return [single(present.today + timedelta(step - back)) for back in (1, 0)[present.hour >= NIGHT_ENDS :]]


@_some_days
def calendar_unit(present: Present, step: int, name: str) -> list[Days]:
    """This (0), next (1) or last (-1) week, month, quarter or year."""
    return [_unit_around(present.today, name, step)]


@_some_days
def weekend_at(present: Present, step: int) -> list[Days]:
    steps, weekday = [step], present.today.weekday()
    if weekday < _SATURDAY and step > 0:
        steps = [step - 1, step]  # people differ on whether "next weekend" is the coming one
    elif weekday < _SATURDAY and not step and present.past:
        steps = [-1]
    return [whole(Duration(days=2), present.today + timedelta(_SATURDAY - weekday + 7 * weeks)) for weeks in steps]


@_one_day
def weekday_at(present: Present, step: int, weekday: int, nearest_only: bool = False) -> list[Days]:
    """This (0), next (1) or last (-1) such weekday."""
    today = present.today.weekday()
    if not step:
        return [single(present.today + timedelta(-((today - weekday) % 7) if present.past else (weekday - today) % 7))]
    nearest = step * ((step * (weekday - today)) % 7 or 7)
    # If the nearest is in this week, begun on Monday or on Sunday, some people mean the one beyond it.
    in_this_week = any(0 <= (today - first) % 7 + nearest < 7 for first in (0, _SUNDAY))
    distances = sorted((nearest, nearest + 7 * step)) if in_this_week and not nearest_only else [nearest]
    return [single(present.today + timedelta(distance)) for distance in distances]


def _yearly_at(present: Present, step: int, moment: Moment) -> list[Days]:
    """This, next or last March, or Easter. The words may mean the nearest one, or that of the year so named."""
    today = present.today
    nearest = days_of(moment, Present(today, 0, step < 0 or (not step and present.past)))
    by_year = days_of(moment, Present(date(today.year + step, 1, 1), 0))
    return sorted({days for days in nearest + by_year if not (step and days[0] <= today < days[1])})


def yearly_at(step: int, moment: Moment) -> Moment:
    return Moment(Period(_yearly_at, (step, moment), moment.is_one_day))


@_one_day
def moved(present: Present, moment: Moment, by: Duration) -> list[Days]:
    """Counted back from the moment's first day, or on from its last."""
    return [single(by.after(first if by < Duration() else end - ONE_DAY)) for first, end in days_of(moment, present)]


@_one_day
def weekday_from(present: Present, moment: Moment, way: int, weekday: int) -> list[Days]:
    """The first such weekday after (1) or before (-1) a day."""
    days = [first for first, _ in days_of(moment, present)]
    return [single(day + timedelta(way * (way * (weekday - day.weekday()) % 7 or 7))) for day in days]


@_one_day
def end_of_range(present: Present, start: Moment, end: Moment, which: int) -> list[Days]:
    """The first (0) or last (1) day of a range, each of which says where the other lies."""
    if is_placed_by_end(start, end):
        pairs = [(a, b) for b in days_of(end, present) for a in days_of(start, Present(b[0], 12, past=True))]
    else:
        pairs = [
            (a, b) for a in days_of(start, present) for b in days_of(end, present if end.period else Present(a[0], 12))
        ]
    return [pair[which] for pair in pairs if pair[0] <= pair[1]]


def is_placed_by_end(start: Moment, end: Moment) -> bool:
    """The end that says more is placed first, and the other is the nearest that fits: "3 to 5 May 2030"."""
    return not (start.period or start.offset) and bool(end.period or end.offset or (end.month and not start.month))


@_some_days
def week_of(present: Present, moment: Moment) -> list[Days]:
    return [_unit_around(first, "week") for first, _ in days_of(moment, present)]


@_some_days
def weekend_by(present: Present, moment: Moment) -> list[Days]:
    """The weekend that a day lies in or next to."""
    days = [first for first, _ in days_of(moment, present) if first.weekday() not in (1, 2)]
    return [whole(Duration(days=2), day + timedelta(_SATURDAY - (day.weekday() or 7))) for day in days]


@_some_days
def nth_unit(present: Present, index: int, unit: Duration, moment: Moment) -> list[Days]:
    """ "The second week of March" is its days 8 to 14. The last (-1) is counted from the end."""
    parts = [
        (whole(unit, unit.times(index).after(first if index >= 0 else end)), first, end)
        for first, end in days_of(moment, present)
    ]
    return [(start, min(stop, end)) for (start, stop), first, end in parts if first <= start < end]


@_some_days
def third_of(present: Present, third: int, moment: Moment) -> list[Days]:
    """The start (0), middle or end (2) of a week, a month or a year."""
    thirds = []
    for first, end in days_of(moment, present):
        length = (end - first).days
        if length == 7:
            thirds.append(whole(Duration(days=3), first + timedelta(2 * third - (third == 1))))
        elif length >= 28:
            unit = Duration(days=10) if length <= 31 else Duration(months=round(length / 91))
            start, stop = whole(unit, unit.times(third).after(first))
            thirds.append((start, end if third == 2 else stop))
    return thirds


@_some_days
def rest_of(present: Present, moment: Moment) -> list[Days]:
    return [(present.today, end) for first, end in days_of(moment, present) if first <= present.today < end]
