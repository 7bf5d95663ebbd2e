"""Days, weeks, months and years."""

from msgspec.structs import replace

from slotlight.values import periods
from slotlight.values.chart import Classes, Rule, always, rules, same
from slotlight.values.durations import DAY, Duration
from slotlight.values.english.clocks import TONIGHT
from slotlight.values.moment import DayPart, Moment
from slotlight.values.numerals import calendar_date, full_year
from slotlight.values.periods import CALENDAR_UNITS, calendar_unit, day_at, fixed_year, moved, weekday_at, weekend_at

_MONTHS = "january february march april may june july august september october november december"
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
CLASSES: Classes = {
    "<month>": {name[:cut]: number for number, name in enumerate(_MONTHS.split(), 1) for cut in (3, None)},
    "<weekday>": {name[:cut]: number for number, name in enumerate(WEEKDAYS) for cut in (3, None)},
    "<near_day>": {"yesterday": -1, "today": 0, "tomorrow": 1},
    "<step>": {"last": -1, "previous": -1, "this": 0, "current": 0, "next": 1, "following": 1},
    "<period>": {name: name for name in CALENDAR_UNITS},
    "<third>": {"start": 0, "beginning": 0, "early": 0, "middle": 1, "mid": 1, "end": 2, "late": 2},
}
TODAY = day_at(Duration())
_WEEK = CALENDAR_UNITS["week"]
_REST_OF_TODAY = Moment(ends=(Moment(offset=Duration()), TODAY))
_END_OF_DAY = (DAY - 1,)


def _this_part(part: DayPart) -> Moment:
    return replace(periods.night_at(0), part=TONIGHT) if TONIGHT.end == part.end else replace(TODAY, part=part)


def _in_year(moment: Moment, year: int) -> Moment | None:
    fits = (moment.month or moment.holiday) and not moment.period and not moment.repeat
    return replace(moment, period=fixed_year(year).period) if fits else None


def _yearly(step: int, moment: Moment) -> Moment | None:
    if not (moment.is_days and (moment.month or moment.holiday)) or moment.period or moment.weekday is not None:
        return None
    return periods.yearly_at(step, moment)


def _is_long(moment: Moment) -> bool:
    return moment.is_days and not moment.is_one_day


def _nth_day(index: int, moment: Moment, weekday: int | None = None) -> Moment | None:
    return replace(moment, index=index, weekday=weekday) if _is_long(moment) else None


def _nth_weekend(index: int, moment: Moment) -> Moment | None:
    saturday = _nth_day(index, moment, WEEKDAYS.index("saturday"))
    return saturday and periods.weekend_by(saturday)


def _nth_unit(index: int, name: str, moment: Moment) -> Moment | None:
    return periods.nth_unit(index, CALENDAR_UNITS[name], moment) if _is_long(moment) else None


def _third(third: int, moment: Moment) -> Moment | None:
    return periods.third_of(third, moment) if _is_long(moment) else None


def _end_of(moment: Moment) -> Moment | None:
    return replace(moment, clocks=_END_OF_DAY) if moment.is_days and moment.is_one_day else None


def _counted(count: float, weekdays: tuple[int, ...], way: int) -> Moment | None:
    """ "Two Fridays ago"."""
    if len(weekdays) > 1 or count % 1 or count < 1:
        return None
    return moved(weekday_at(way, weekdays[0], True), _WEEK.times(way * (count - 1)))


def _weekday_beside(weekday: int, way: int, day: Moment) -> Moment | None:
    return periods.weekday_from(day, way, weekday) if day.is_days and day.is_one_day else None


def _in_short_year(moment: Moment, year: int) -> Moment | None:
    return _in_year(moment, full_year(year))


def _spoken_year(century: int, rest: int = 0) -> int | None:
    return century * 100 + rest if 15 <= century <= 20 and rest < 100 and not rest % 1 else None


RULES: list[Rule] = [
    *rules(
        "<year>",
        {
            "<pair> <pair>": lambda century, rest: _spoken_year(century, rest) if century >= 19 else None,
            "nineteen hundred and? <figure>?": lambda rest=0: _spoken_year(19, rest),
            "one thousand nine hundred and? <figure>": lambda rest: _spoken_year(19, rest),
            "two thousand and? <figure>?": lambda rest=0: _spoken_year(20, rest),
        },
    ),
    *rules("<far_year>", {"<year>": same, "<pair> <pair>": _spoken_year}),
    Rule("<far_year>", "~<pair> hundred and? <figure>?", _spoken_year),
    # A place among several, counted from 0, or from -1 for the last.
    *rules(
        "<nth>",
        {
            "!<ordinal>": lambda ordinal: ordinal - 1 if 1 <= ordinal <= 366 else None,
            "last|final": always(-1),
            "penultimate": always(-2),
            "next to last": always(-2),
            "!<ordinal> to|from? the? last": lambda ordinal: -ordinal if 2 <= ordinal <= 31 else None,
        },
    ),
    # What a part is taken from.
    *rules("<whole_days>", {"!<moment>": same, "the <period>": lambda name: calendar_unit(0, name)}),
    *rules(
        "<day_and_month>",
        {
            "!<month> ,|-|/? the? <day>": calendar_date,
            "!the? <day> of|-|/|,? <month>": lambda day, month: calendar_date(month, day),
            "!the? <day> day of <month>": lambda day, month: calendar_date(month, day),
        },
    ),
    *rules(
        "<moment>",
        {
            "<near_day>": lambda distance: day_at(Duration(days=distance)),
            "~the|this|current day": always(TODAY),
            "~the? current date": always(TODAY),
            "~the day <way>": lambda way: day_at(Duration(days=way)),
            "~the? <direction> day": lambda direction: day_at(Duration(days=direction)),
            "tonight": always(_this_part(TONIGHT)),
            "!this <part>": _this_part,
            "last night": always(replace(periods.night_at(-1), part=TONIGHT)),
            "<weekday>": lambda weekday: Moment(weekday=weekday),
            "!<step> <weekday>": weekday_at,
            "~the <step> <weekday>": weekday_at,
            "!this|the? coming|upcoming <weekday>": lambda weekday: weekday_at(1, weekday, True),
            "!this|the? past <weekday>": lambda weekday: weekday_at(-1, weekday, True),
            "~<weekday> next": lambda weekday: weekday_at(1, weekday, True),
            "~<weekday> last": lambda weekday: weekday_at(-1, weekday, True),
            "!the? <weekday> after next": lambda weekday: moved(weekday_at(1, weekday), _WEEK),
            "!the? <weekday> before last": lambda weekday: moved(weekday_at(-1, weekday), _WEEK.times(-1)),
            "!<figure> <weekdays> from now|today": lambda count, days: _counted(count, days, 1),
            "!in <figure> <weekdays>": lambda count, days: _counted(count, days, 1),
            "!<figure> <weekdays> ago": lambda count, days: _counted(count, days, -1),
            "the <weekday> <way> <moment>": _weekday_beside,
            "<step> <period>": calendar_unit,
            "~the? whole|entire? <period>": lambda name: calendar_unit(0, name),
            "~the current <period>": lambda name: calendar_unit(0, name),
            "~the following <period>": lambda name: calendar_unit(1, name),
            "~the previous <period>": lambda name: calendar_unit(-1, name),
            "~this weeks": always(calendar_unit(0, "week")),
            "next weeks": always(calendar_unit(1, "week")),
            "this|the? coming|upcoming <period>": lambda name: calendar_unit(1, name),
            "the? <period> after next": lambda name: calendar_unit(2, name),
            "the? <period> before last": lambda name: calendar_unit(-2, name),
            "<step> weekend": weekend_at,
            "this|the? past weekend": always(weekend_at(-1)),
            "this|the? coming|upcoming weekend": always(weekend_at(0)),
            "at|over|on? the weekend": always(weekend_at(0)),
            "~weekend": always(weekend_at(0)),
            "the? weekend after next": always(weekend_at(2)),
            # Calendar dates.
            "<day_and_month>": same,
            "<day_and_month> ,|-|/|of? <far_year>": _in_year,
            "<day> -|/ <month> -|/ <pair>": lambda day, month, year: calendar_date(month, day, full_year(year)),
            "~<day_and_month> ,? <pair>": _in_short_year,
            "!<month> / <day_and_year>": lambda month, both: calendar_date(month, *both),
            "~<bare_day> <day> <year>": calendar_date,
            "~<bare_day> <bare_day> <year>": lambda one, other, year: calendar_date(other, one, year),
            "!<year> ,|-|/? <day_and_month>": lambda year, moment: _in_year(moment, year),
            "~<year> <pair> <pair>": lambda year, month, day: calendar_date(month, day, year),
            "<moment> ,|of|in? <year>": _in_year,
            "!<month> ,|-|/|of? <year>": lambda month, year: _in_year(Moment(month=month), year),
            "the <nth_day>": lambda day: Moment(day=day),
            "~<nth_day>": lambda day: Moment(day=day),
            "~the <bare_day>": lambda day: Moment(day=day),
            "!the? <day> of the month": lambda day: Moment(day=day),
            "!the? <day> of <step> month": lambda day, step: replace(calendar_unit(step, "month"), day=day),
            "<day> <step> month": lambda day, step: replace(calendar_unit(step, "month"), day=day),
            "+<weekday> ,? the? <nth_day>": lambda weekday, day: Moment(weekday=weekday, day=day),
            "<weekday> ,? the <bare_day>": lambda weekday, day: Moment(weekday=weekday, day=day),
            "~<weekday> <bare_day>": lambda weekday, day: Moment(weekday=weekday, day=day) if day > 12 else None,
            "<month>": lambda month: Moment(month=month),
            "!in|during <month>": lambda month: Moment(month=month),
            "!the month of <month>": lambda month: Moment(month=month),
            "~<year>": fixed_year,
            "!in|during <year>": fixed_year,
            "!in? the? year <far_year>": fixed_year,
            "<step> <moment>": _yearly,
            **{
                f"!{word} <month>": lambda n, step=step: _yearly(step, Moment(month=n))
                for word, step in (("next", 1), ("last", -1))
            },
            # Parts of longer ones.
            "the? <nth> <weekday> of|in <whole_days>": lambda index, weekday, days: _nth_day(index, days, weekday),
            "the? <nth> weekend of|in <whole_days>": _nth_weekend,
            "the? <nth> day of|in <whole_days>": _nth_day,
            "the? <nth> <period> of|in <whole_days>": _nth_unit,
            "the? <nth> quarter of? <year>": lambda n, year: _nth_unit(n, "quarter", fixed_year(year)),
            "q <figure> of? <year>": lambda n, year: (
                _nth_unit(n - 1, "quarter", fixed_year(year)) if n in (1, 2, 3, 4) else None
            ),
            "at|in? the? <third> of <whole_days>": _third,
            "<third> in? <moment>": _third,
            "!<third> <month>": lambda third, month: _third(third, Moment(month=month)),
            "the? rest|remainder of <whole_days>": lambda days: periods.rest_of(days) if _is_long(days) else None,
            "the? rest|remainder of today": always(_REST_OF_TODAY),
            "the? rest|remainder of the day": always(_REST_OF_TODAY),
            "the? week of <moment>": lambda day: periods.week_of(day) if day.is_days and day.is_one_day else None,
            "the? weekend of <moment>": lambda day: periods.weekend_by(day) if day.is_days and day.is_one_day else None,
            "<holiday> weekend": periods.weekend_by,
            "at? the? end of <moment>": _end_of,
            "at? the? end of the <weekday>": lambda weekday: _end_of(Moment(weekday=weekday)),
            "at? the? end of the? day": always(_end_of(TODAY)),
            "the? eod": always(_end_of(TODAY)),
            "eod <moment>": _end_of,
            "<moment> eod": _end_of,
        },
    ),
    # 31 June is not June.
    *rules("<unread_moment>", dict.fromkeys(["!<month> the? <day>", "!the? <day> of <month>"], always(()))),
    Rule("<lone_day>", "~on? <bare_day>", lambda day: Moment(day=day)),
]
