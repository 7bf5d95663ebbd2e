"""The calendar: which days a moment means, seen from the local present. Weeks begin on Monday."""

import warnings
from collections.abc import Iterator
from datetime import date, timedelta
from functools import lru_cache
from itertools import islice
from typing import Any

from slotlight.values.durations import UNITS, Duration
from slotlight.values.moment import Days, Holiday, Moment, Present

ONE_DAY = timedelta(1)


def single(day: date) -> Days:
    return day, day + ONE_DAY


def whole(unit: Duration, first: date) -> Days:
    return first, unit.after(first)


def days_of(moment: Moment, present: Present) -> list[Days]:
    """Each reading of the moment's days."""
    if moment.period:
        readings = moment.period.find(present, *moment.period.arguments)
        return [found for days in readings if (found := _within(moment, days, moment.weekday))]
    today, weekday, step = present.today, moment.weekday, -1 if present.past else 1
    if not (moment.month or moment.day or moment.holiday):
        if weekday is None or moment.index is not None:
            return []
        distance = step * (weekday - today.weekday()) % 7
        return sorted(single(today + timedelta(step * days)) for days in ((distance,) if distance else (0, 7)))
    dates = list(islice(_occurrences(moment, today, step), 1))
    if weekday is None or not moment.day:
        return dates
    # Beside a day of the month, the weekday is a check. It can turn the search round, but not send it far.
    dates += islice(_occurrences(moment, today, -step), 1)
    dates += () if moment.month else islice(_occurrences(moment, today, step), 1, 2)
    return [days for days in dates if days[0].weekday() == weekday][:1]


def _occurrences(moment: Moment, today: date, step: int) -> Iterator[Days]:
    """From today, included, forwards (1) or backwards (-1)."""
    unit = UNITS["year" if moment.month else "month"]  # a lunar holiday can fall twice in one year
    first = date(today.year, 1 if moment.month else today.month, 1)
    for _ in range(15):  # 29 February can be eight years away, and Easter fourteen months
        found = _within(moment, whole(unit, first), None if moment.day else moment.weekday)
        if found and (found[1] > today if step > 0 else found[0] <= today):
            yield found
        first = unit.times(step).after(first)


def _within(moment: Moment, days: Days, weekday: int | None) -> Days | None:
    """The part of `days` that the moment's month and day pick out, if they pick out just one."""
    first, end = days
    if moment.month:
        month = whole(UNITS["month"], date(first.year, moment.month, 1))
        first, end = max(first, month[0]), min(end, month[1])
    if moment.holiday:
        falls = [day for day in _days_of(moment.holiday, first.year) if first <= day < end]
        first, end = single(falls[0]) if len(falls) == 1 else (end, end)
    if moment.day is None and weekday is None and moment.index is None:
        return (first, end) if first < end else None
    if (end - first).days > 366:
        return None
    fitting = [
        day
        for day in map(date.fromordinal, range(first.toordinal(), end.toordinal()))
        if moment.day in (None, day.day) and weekday in (None, day.weekday())
    ]
    if moment.index is not None:
        fitting = fitting[moment.index :][:1] if len(fitting) >= -moment.index else []
    return single(fitting[0]) if len(fitting) == 1 else None


@lru_cache(maxsize=256)
def _days_of(holiday: Holiday, year: int) -> list[date]:
    """The first day of each time that it is kept."""
    days = _listed(holiday.country, year).get_named(holiday.name, lookup="istartswith")
    return [day + timedelta(holiday.later) for day in days if day - ONE_DAY not in days]


@lru_cache(maxsize=64)
def _listed(country: str, year: int) -> Any:
    import holidays  # 13 MB, so not before someone names a holiday that moves

    warnings.filterwarnings("ignore", "Requested Holidays are available only", module="holidays")  # so it has no value
    categories = holidays.country_holidays(country).supported_categories
    return holidays.country_holidays(country, years=year, observed=False, language="en_US", categories=categories)
