"""English phrases for days, and for times counted from the present."""

from typing import Any

from slotlight.values.days import calendar_unit, day_at, fixed_days, fixed_year, night_at, weekday_at, weekend_at
from slotlight.values.durations import UNITS, Duration
from slotlight.values.moment import DayPart, Moment, Period
from slotlight.values.rules import Rule, refuse
from slotlight.values.tokens import TONIGHT


def _during(period: Period, part: DayPart | None = None) -> Moment:
    return Moment((period,), part=part)


def _date(year: int = 0, century: int = 0, decade: int = 0, ordinal: int | None = None, **fields: Any) -> Moment:
    year = year or century * 100 + decade
    fields.setdefault("day", ordinal)
    return Moment((fixed_year(year),) if year else (), **fields)


def _nth(nth: int = 0, weekday: int | None = None) -> Moment:
    return Moment(weekday=weekday, index=nth - 1)  # with no number it is "the last", which -1 picks


def _is_whole_days(duration: Duration) -> bool:
    return any(duration) and not duration.seconds and not duration.days % 1


def _from_now(duration: Duration) -> Moment:
    return _during(day_at(duration)) if _is_whole_days(duration) else Moment(offset=duration)


def _from_day(near_day: int, duration: Duration = UNITS["day"], sign: int = 1) -> Moment:
    if not _is_whole_days(duration) or (duration.months and near_day):
        refuse()
    return _during(day_at(Duration(sign * duration.months, sign * duration.days + near_day)))


def _this_part(part: DayPart) -> Moment:
    return _during(night_at(0), TONIGHT) if part.end > 24 else _during(day_at(Duration()), part)


def _window(direction: int, duration: Duration = UNITS["hour"], period: str = "") -> Moment:
    return Moment(window=UNITS.get(period, duration).times(direction))


_YEARS = ("<year>", "<century> <decade>")

DATE_RULES = [
    Rule("<near_day>", lambda near_day: _during(day_at(Duration(days=near_day)))),
    Rule("the? day after tomorrow", lambda: _from_day(1)),
    Rule("the? day before yesterday", lambda: _from_day(-1, sign=-1)),
    Rule("tonight", lambda: _this_part(TONIGHT)),
    Rule("this <part>", _this_part),
    Rule("last night", lambda: _during(night_at(-1), TONIGHT)),
    Rule("<weekday>", _date),
    Rule("<step> <weekday>", lambda step, weekday: _during(weekday_at(weekday, step))),
    Rule("this|the? coming <weekday>", _date),
    Rule("<step> <period>", lambda step, period: _during(calendar_unit(period, step))),
    Rule("this weeks", lambda: _during(calendar_unit("week", 0))),
    Rule("<step> weekend", lambda step: _during(weekend_at(step))),
    Rule("at|over? the? weekend", lambda: _during(weekend_at(0))),
    # Calendar dates.
    Rule("<dates>", lambda dates: _during(fixed_days(*dates))),
    Rule("the? <ordinal>", _date),
    Rule("the? <ordinal> of the month", _date),
    *(Rule(f"<month> the? <day> {year}", _date) for year in ("", *_YEARS)),
    *(Rule(f"the? <day> of? <month> {year}", _date) for year in ("", *_YEARS)),
    *(Rule(f"in? <month> {year}", _date) for year in ("", *_YEARS)),
    *(Rule(f"in|of {year}", _date) for year in _YEARS),
    *(Rule(f"in? the? year {year}", _date) for year in _YEARS),
    Rule("<year>", _date),
    Rule("<century> <decade>", _date, ("date", "datetime", "interval")),
    Rule("the? <nth>|last <weekday>|day of|in", _nth),
    Rule("the? <nth> <weekday>|<part>", refuse),  # "the second Saturday" is not Saturday the 2nd
    # Shorter rules would count these from the present.
    Rule("the? last <period>|weekend|night of|in <month>|<year>|<century>", refuse),
    Rule("the? last <period>|weekend|night of|in the|<step> <period>", refuse),
    Rule("the? last|next|previous|following <month>", refuse),
    Rule("the? past|previous|following <weekday>", refuse),
    Rule("the? <duration>|day|week|<part> before|after <weekday>|<month>|<step>", refuse),
    Rule("the? <part> before|after <near_day>", refuse),
    Rule("<duration>|week from <weekday>", refuse),
    Rule("<weekday>|weekend before|after <step>", refuse),
    # Counted from the present.
    Rule("right? now", lambda: Moment(offset=Duration())),
    Rule("in|after <duration> time?", _from_now),
    Rule("in? <duration> from now", _from_now),
    Rule("week from now|today", lambda: _from_now(UNITS["week"])),
    Rule("<duration> ago", lambda duration: _from_now(duration.times(-1))),
    Rule("<duration> from|after <near_day>", _from_day),
    Rule("in|within|over? the? <direction> <duration>|hour", _window),
    Rule("in|within|over the <direction> <period>", _window),
    Rule("the? past <period>", lambda period: _window(-1, period=period)),
    Rule("within <duration>", lambda duration: _window(1, duration)),
]
