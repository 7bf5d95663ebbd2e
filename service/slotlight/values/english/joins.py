"""Phrases made of other phrases: a day with a time, ranges, open ends and repeats."""

from collections.abc import Callable

from msgspec.structs import replace

from slotlight.values.chart import Classes, Rule, always, rules, same
from slotlight.values.durations import UNITS, Duration
from slotlight.values.english.dates import WEEKDAYS
from slotlight.values.english.neighbours import SHORT_DAYS
from slotlight.values.english.numbers import MISSPELT
from slotlight.values.moment import Clocks, Moment, Repeat, Side, joined
from slotlight.values.numerals import calendar_date
from slotlight.values.periods import calendar_unit, day_at, fixed_year, moved

_DAY, _WEEK, _MONTH, _YEAR = (UNITS[name] for name in ("day", "week", "month", "year"))
_WORKING_DAYS, _WEEKEND = (0, 1, 2, 3, 4), (5, 6)
CLASSES: Classes = {
    "<weekdays>": {f"{name}s": (number,) for number, name in enumerate(WEEKDAYS)}
    | {"weekdays": _WORKING_DAYS, "workdays": _WORKING_DAYS, "weekends": _WEEKEND},
    "<frequency>": {"hourly": UNITS["hour"], "daily": _DAY, "everyday": _DAY, "weekly": _WEEK, "monthly": _MONTH}
    | {"fortnightly": UNITS["fortnight"], "quarterly": Duration(months=3), "yearly": _YEAR, "annually": _YEAR},
    "<side>": {"before": "before", "until": "until", "by": "until", "through": "until", "after": "after"}
    | {"since": "since", "starting": "from"},
}
_NEAR_DAYS = {day_at(Duration(days=distance)).period for distance in (-1, 0, 1)}
_WEEKS_AWAY = {day_at(_WEEK.times(weeks)).period: weeks for weeks in range(-12, 13) if weeks}
_SAME_TIME = {day_at(_DAY.times(way)): _DAY.times(way) for way in (-1, 1)}
_SAME_TIME |= {
    calendar_unit(way, name): UNITS[name].times(way) for way in (-1, 1) for name in ("week", "month", "year")
}


def _beside(one: Moment, other: Moment) -> Moment | None:
    if one.day and not one.month and (other.weekday is not None or (other.part and not other.clocks)):
        return None  # "the second Saturday" is not Saturday the 2nd
    both = joined(one, other)
    if both and both.month and both.day and not calendar_date(both.month, both.day):
        return None
    if both and both.weekday is not None and both.period in _WEEKS_AWAY:  # "Friday in two weeks"
        return replace(both, period=calendar_unit(_WEEKS_AWAY[both.period], "week").period)
    return both


def _told_apart(one: Moment, other: Moment) -> Moment | None:
    """ "Is today Friday" asks about two days, and the month in "5 May tomorrow" has its day."""
    return None if one.period in _NEAR_DAYS and other.has_days else _beside(one, other)


def _inside(one: Moment, other: Moment) -> Moment | None:
    """ "Last Friday of May" is not last Friday."""
    return None if one.period else _beside(one, other)


def _at(day: Moment, time: Moment) -> Moment | None:
    return joined(day, time) if time.clocks and not time.has_days else None


def _for(one: Moment, other: Moment) -> Moment | None:
    return None if one.has_days and other.has_days else joined(one, other)


def _at_this_time(day: Moment) -> Moment | None:
    return Moment(offset=_SAME_TIME[day]) if day in _SAME_TIME else None


def _range(start: Moment, end: Moment) -> Moment | None:
    fits = all(moment.is_plain and moment.is_dated for moment in (start, end))
    return Moment(ends=(start, end)) if fits else None


def _to_day(start: Moment, day: int) -> Moment | None:
    return _range(start, Moment(day=day)) if start.is_days and start.day and start.day < day else None


def _from_day(day: int, end: Moment) -> Moment | None:
    return _range(Moment(day=day), end) if end.is_days and end.day and day < end.day else None


def _open(side: Side, moment: Moment) -> Moment | None:
    return replace(moment, side=side) if moment.is_plain else None


def _opened(side: Side) -> Callable[[Moment], Moment | None]:
    return lambda moment: _open(side, moment)


def _hour_ends(side: Side) -> Callable[[Clocks], Moment]:
    return lambda clocks: Moment(clocks=clocks, side=side)


def _every(every: Duration, weekdays: tuple[int, ...] = ()) -> Moment | None:
    return Moment(repeat=Repeat(every, weekdays)) if any(every) else None


def _weekly(weekdays: tuple[int, ...]) -> Moment | None:
    return _every(_WEEK, weekdays)


def _more_days(days: tuple[int, ...], more: tuple[int, ...]) -> tuple[int, ...] | None:
    return tuple(sorted(days + more)) if set(days).isdisjoint(more) else None


def _without_days(moment: Moment, left_out: tuple[int, ...]) -> Moment | None:
    repeat = moment.repeat
    if not repeat or repeat.every != (_WEEK if repeat.weekdays else _DAY):
        return None
    kept = tuple(day for day in repeat.weekdays or range(7) if day not in left_out)
    return replace(moment, repeat=Repeat(_WEEK, kept)) if kept else None


def _each_date(moment: Moment) -> Moment | None:
    """ "Every 15th", "every 4th of July"."""
    if moment.period or not moment.is_days or moment.weekday is not None or not (moment.day or moment.month):
        return None
    return replace(moment, repeat=Repeat(_YEAR if moment.month else _MONTH))


def _each_nth(index: int, weekday: int | None = None) -> Moment | None:
    most = 31 if weekday is None else 5
    return Moment(index=index, weekday=weekday, repeat=Repeat(_MONTH)) if -most <= index < most else None


_QUALIFIERS = "last|next|previous|following|coming|past|every|each|other|mid"
_PORTIONS = (
    "<unit>|<part>|<ordinal>|<third>|<weekday>|weekend|weekday|half|quarter|rest|eve|summer|winter|spring|autumn"
)

RULES: list[Rule] = [
    *rules(
        "<listed_days>",
        {
            "<weekday>": lambda day: (day,),
            "<weekdays>": same,
            "weekday|workday": always(_WORKING_DAYS),
            "working|business|work day": always(_WORKING_DAYS),
            "weekend": always(_WEEKEND),
            "<weekday> <to> <weekday>": lambda a, b: tuple(sorted((a + n) % 7 for n in range((b - a) % 7 + 1))),
            "<listed_days> ,? and|&? <weekday>": lambda days, day: _more_days(days, (day,)),
        },
    ),
    *rules("<weekdays>", {"<weekdays> ,? and|&? <weekdays>": _more_days}),
    *rules(
        "<moment>",
        {
            "on <moment>": lambda moment: moment if moment.is_one_day or moment.repeat else None,
            "!on <moment>": lambda day: (
                day if day.is_one_day and not (day.clocks or day.period in _NEAR_DAYS) else None
            ),
            "<moment> ,|-? <moment>": _told_apart,
            "~<near_day> ,? <moment>": lambda distance, moment: joined(day_at(Duration(days=distance)), moment),
            "<moment> ,? on <moment>": _beside,
            "<moment> of|in|during <moment>": _inside,
            "<moment> for <moment>": _for,
            "<weekday> week": lambda weekday: moved(Moment(weekday=weekday), _WEEK),
            "<near_day> week": lambda distance: day_at(Duration(days=distance + 7)) if distance >= 0 else None,
            "at? this time <moment>": _at_this_time,
            "<moment> <part>": lambda moment, part: _beside(moment, Moment(part=part)),
            "<moment> <parts>": lambda moment, part: joined(moment, Moment(part=part)) if moment.repeat else None,
            "+<moment> ,? <hours>": lambda day, hours: joined(day, hours) if day.has_days or day.repeat else None,
            "+<hours> ,|on? <moment>": lambda hours, day: joined(hours, day) if day.has_days or day.part else None,
            "~<lone_day> ,|at <moment>": _at,
            # Beside a time, a short name is a day.
            **{
                pattern: lambda time, day=day: _at(Moment(weekday=day), time) if time.is_plain else None
                for name, day in SHORT_DAYS.items()
                for pattern in (f"{name} ,? <moment>", f"<moment> ,? {name}")
            },
            "<nth_day> ,? <moment>": lambda day, time: _at(Moment(day=day), time),
            "early|earlier|late|later on? <moment>": lambda day: day if day.is_one_day or day.clocks else None,
            "from? <moment> <to> <moment>": _range,
            "+from <moment> <to> <moment>": _range,
            "+between <moment> and <moment>": _range,
            "!from|between <year> <to>|and <year>": lambda a, b: _range(fixed_year(a), fixed_year(b)),
            "from? <moment> <to> <bare_day>|<nth_day>": _to_day,
            "between <moment> and <bare_day>|<nth_day>": _to_day,
            "from? the? <day> <to> <moment>": _from_day,
            "between the? <day> and <moment>": _from_day,
            "<side> <moment>": _open,
            "!<side> <year>": lambda side, year: _open(side, fixed_year(year)) if side != "until" else None,
            "!<side> <month>": lambda side, month: _open(side, Moment(month=month)),
            **{f"!{side} <clock>": _hour_ends(side) for side in ("before", "until", "after", "since")},
            **{f"!{words} <clock>": _hour_ends("from") for words in ("not before", "no|not earlier than")},
            **{f"!{words} <clock>": _hour_ends("until") for words in ("not after", "no|not later than")},
            "not after <moment>": _opened("until"),
            "no|not later than <moment>": _opened("until"),
            "no|not earlier than <moment>": _opened("from"),
            "not before <moment>": _opened("from"),
            "up to|until <moment>": _opened("until"),
            "on|at or before <moment>": _opened("until"),
            "on|at or after <moment>": _opened("from"),
            "prior to <moment>": _opened("before"),
            "earlier than <moment>": _opened("before"),
            "later than <moment>": _opened("after"),
            "<moment> or earlier": _opened("until"),
            "<moment> or later": _opened("from"),
            "starting|beginning from <moment>": _opened("from"),
            "as of <moment>": _opened("from"),
            "from <moment> on|onward|onwards": _opened("from"),
            "<moment> onward|onwards": _opened("from"),
            # Repeats.
            "<frequency>": _every,
            "!every|each single? <unit>": _every,
            "every|each <duration>": _every,
            "every other|second <unit>": lambda unit: _every(unit.times(2)),
            "once a|every|per <unit>": _every,
            "once every <duration>": _every,
            "!every|each <listed_days>": _weekly,
            "on? <weekdays>": _weekly,
            "!every other <listed_days>": lambda weekdays: _every(_WEEK.times(2), weekdays),
            "!every|each <part>": lambda part: Moment(part=part, repeat=Repeat(_DAY)),
            "in? the? <parts>": lambda part: Moment(part=part, repeat=Repeat(_DAY)),
            "!every|each <moment>": _each_date,
            "+<moment> ,? except|excluding|but for|on? <listed_days>": _without_days,
            "!the? <day> of every|each month": lambda day: _each_date(Moment(day=day)),
            "every|the? <nth> <weekday> of|in every|each month": _each_nth,
            "every <nth> <weekday> of|in the month": _each_nth,
            "the? <nth> day of every|each month": _each_nth,
        },
    ),
    Rule("<unread_moment>", f"{_QUALIFIERS} <moment>", lambda moment: None if moment.period or moment.offset else ()),
    # Longer phrases that have no value, so that no part of one passes for the whole.
    *rules(
        "<unread_moment>",
        dict.fromkeys(
            [
                f"!the? <ordinal>|<figure>|{_QUALIFIERS} <weekdays>",
                "!the? <nth> <weekday>|weekend",
                f"the? {_PORTIONS} of|into <moment>",
                "the? <weekday>|<part> <way> <moment>",
                "!the <weekday>|weekend <way>",
                "<moment> of <moment>",
                "<moment> <way> next|last|that|this",
                "<moment> week|fortnight",
                "<moment> except|excluding on|for? <moment>|<weekdays>",
                "<weekdays> from|ago now|today?",
                "same|this time <moment>",
                "that <part>|<weekday>",
                "twice|times <frequency>",
                "not <moment>",
                "except|excluding for? <moment>",
                "any time|day but <moment>",
                "other than <moment>",
                "next|last next|last <period>|<weekday>|weekend",
                "the? <nth> half of <moment>",
                "fiscal|financial|academic|tax year <far_year>",
                f"!at? <hour> {MISSPELT} <meridiem>?",
                "every? now and then|again",
                "now or never",
            ],
            always(()),
        ),
    ),
]
