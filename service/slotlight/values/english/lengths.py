"""Durations, and times that are counted by them."""

from msgspec.structs import replace

from slotlight.values.chart import Classes, Rule, always, rules, same
from slotlight.values.durations import MINUTE, UNITS, Duration
from slotlight.values.moment import DayPart, Moment
from slotlight.values.periods import day_at, moved

_SHORT = {"second": "s sec secs", "minute": "m min mins", "hour": "h hr hrs", "day": "d night nights"}
_SHORT |= {"week": "w wk wks", "month": "mo mos mth mths", "year": "y yr yrs"}
CLASSES: Classes = {
    "<unit>": {word: unit for name, unit in UNITS.items() for word in f"{name} {name}s {_SHORT.get(name, '')}".split()},
    "<direction>": {"last": -1, "past": -1, "previous": -1, "next": 1, "coming": 1, "upcoming": 1, "following": 1},
    "<way>": {"before": -1, "after": 1},
    "<vague>": dict.fromkeys(["few", "several", "some", "many"]),
}
_DAY, _WEEK = UNITS["day"], UNITS["week"]
NOW = Moment(offset=Duration())

type Term = tuple[Duration, Duration]  # a length, and the largest unit in it


def _term(count: float, unit: Duration, part: float = 0) -> Term | None:
    return (unit.times(count + part), unit) if part < 1 else None


def _sum(term: Term, rest: Term) -> Term | None:
    """Units get smaller: "ten minutes an hour" is no sum."""
    is_whole = not max(term[0]) % max(term[1])
    return (term[0].plus(rest[0]), term[1]) if is_whole and rest[1] < term[1] else None


def _with_remainder(term: Term, count: int) -> Term | None:
    """ "An hour 15" has minutes, and "two minutes thirty" seconds."""
    fits = count < MINUTE and term[1] in (UNITS["hour"], UNITS["minute"])
    return _sum(term, (term[1].times(count / MINUTE), Duration())) if fits else None


def _from_now(duration: Duration) -> Moment:
    return day_at(duration) if duration.is_whole_days else Moment(offset=duration)


def _from(duration: Duration, way: int, moment: Moment) -> Moment | None:
    by = duration.times(way)
    if moment == NOW:
        return _from_now(by)
    if moment.is_days:
        return moved(moment, by) if by.is_whole_days else None
    if moment.clocks and moment.is_plain and not moment.shift and (moment.has_days or duration < _DAY):
        return replace(moment, shift=by)
    return None


def _eve(part: DayPart, way: int, moment: Moment) -> Moment | None:
    """ "The night before Friday"."""
    return replace(moved(moment, _DAY.times(way)), part=part) if moment.is_days and moment.is_one_day else None


def _window(direction: int, duration: Duration) -> Moment:
    return Moment(window=duration.times(direction))


RULES: list[Rule] = [
    *rules(
        "<term>",
        {
            "<unsigned> more|full|whole? <unit>": _term,
            "a|another full|whole? <unit>": lambda unit: _term(1, unit),
            "!<fraction> of? a? <unit>": _term,
            "a? couple of? more? <unit>": lambda unit: _term(2, unit),
            "!<unsigned> <unit> and <fraction>": _term,
            "!a? <unit> and <fraction>": lambda unit, part: _term(1, unit, part),
        },
    ),
    *rules(
        "<terms>",
        {
            "<term>": same,
            "+<term> ,|and? <terms>": _sum,
            "<term> and? <remainder>": _with_remainder,
            "~<term> <minute>": _with_remainder,
        },
    ),
    *rules(
        "<duration>",
        {
            "<terms>": lambda term: term[0],
            "<terms> plus <duration>": lambda term, more: term[0].plus(more),
            "<unsigned> ms|millisecond|milliseconds": lambda count: Duration(seconds=count / 1000),
            "<some> century|centuries": lambda count: Duration(years=100 * count),
            "~for|another|<about> <duration>": same,
            "~<duration> long|more|ish": same,
            "~<duration> or so": same,
            **{f"~the? all|whole|full|entire {name}": always(UNITS[name]) for name in ("day", "week", "month", "year")},
            **{f"~{name}": always(UNITS[name]) for name in ("hour", "fortnight")},
        },
    ),
    *rules(
        "<moment>",
        {
            "right|just? now": always(NOW),
            "~at? this|the moment|minute|instant": always(NOW),
            "~at? this time": always(NOW),
            "at present": always(NOW),
            "at the|this moment": always(NOW),
            "~currently|immediately|asap": always(NOW),
            "~right away": always(NOW),
            "~as soon as possible": always(NOW),
            "~at? the? current|present time|moment": always(NOW),
            "in|after <about>|another? <duration> time?": _from_now,
            "!in a <unit> time?": _from_now,
            "~<duration> later|hence|time": _from_now,
            "<duration> ago today?": lambda duration: _from_now(duration.times(-1)),
            "~<duration> back|earlier": lambda duration: _from_now(duration.times(-1)),
            "!in? <duration> from now": _from_now,
            "!<duration> <way> <moment>": _from,
            **{
                f"<duration> {words} <moment>": lambda duration, moment, way=way: _from(duration, way, moment)
                for words, way in {"prior to": -1, "ahead of": -1, "earlier|sooner than": -1, "later than": 1}.items()
            },
            # "Two hours from five" is as likely a booking that starts then.
            "+in? <duration> from <moment>": lambda by, moment: _from(by, 1, moment) if moment.is_days else None,
            "the? day <way> <moment>": lambda way, moment: _from(_DAY, way, moment) if moment.has_days else None,
            "week from <moment>": lambda moment: _from(_WEEK, 1, moment),
            "a week on? <weekday>": lambda weekday: moved(Moment(weekday=weekday), _WEEK),
            "a week today": always(day_at(_WEEK)),
            "a week tomorrow": always(day_at(Duration(days=8))),
            "the? <part> <way> <moment>": _eve,
            "in|within|over|during|for? the? <direction> <duration>": _window,
            "in|within|over|during? the? <direction> hour": lambda direction: _window(direction, UNITS["hour"]),
            "in|within|over|during the <direction> <unit>": _window,
            "the? past <unit>": lambda unit: _window(-1, unit),
            "within <duration>": lambda duration: _window(1, duration),
        },
    ),
    Rule("<lone_duration>", "for? <stopwatch>", same),
    *rules(
        "<unread_duration>",
        {
            "minus|negative <duration>": always(()),
            "<number> or|- <duration>": always(()),
            "<vague_number>|<number_range> <unit>": always(()),
            "<duration> minus|less <duration>": always(()),
            "<duration> less|more than <duration>": always(()),
            "!<tens> and <duration>": always(()),
            "between <number> and <duration>": always(()),
            "<duration> or <figure>": always(()),
        },
    ),
    *rules(
        "<unread_moment>",
        {
            "in? a? <vague>|couple <unit> ago|later": always(()),
            "in a? <vague> <unit>": always(()),
            "the? <direction> <vague> <unit>": always(()),
            "<number> business|working|work <unit>": always(()),
            "the? <direction> business|working|work <unit>": always(()),
            "<duration>|<unit>|weekend <way> <moment>": always(()),
            "<vague> <unit> from|<way> <moment>": always(()),
            "in|within <about>? <unread_duration>": always(()),
            "<moment> at <unread_duration>": always(()),
            "<unread_duration> ago": always(()),
            "<unread_duration> from|<way> <moment>": always(()),
            # "For two days from Monday" starts on Monday, or on Wednesday.
            "for <duration> from <moment>": lambda _, moment: None if moment.period or moment.offset else (),
        },
    ),
]
