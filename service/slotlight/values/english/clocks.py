"""Times of day, parts of the day, and ranges of two times."""

from datetime import tzinfo

from msgspec.structs import replace

from slotlight.values.chart import Classes, Rule, always, rules, same
from slotlight.values.durations import DAY, HOUR, MINUTE, Duration
from slotlight.values.english.zones import fixed
from slotlight.values.moment import Clocks, DayPart, Moment
from slotlight.values.numerals import NOON, hour_readings
from slotlight.values.periods import NIGHT_ENDS

# "Two at night on Friday" may be early on Friday or on Saturday. "Two tonight" is always the coming one.
TONIGHT = DayPart(18, 24 + NIGHT_ENDS, range(16, 29))
_PARTS = {
    "morning": DayPart(NIGHT_ENDS, 12, range(12)),
    "afternoon": DayPart(12, 18, range(12, 20)),
    "evening": DayPart(18, 24, range(15, 25)),
    "night": DayPart(TONIGHT.start, TONIGHT.end, (1, 2, 3, 4, *TONIGHT.hours)),
    "lunchtime": DayPart(12, 14, range(11, 15)),
    "daytime": DayPart(NIGHT_ENDS, 18, range(NIGHT_ENDS, 18)),
}
_HOUR = Duration(seconds=HOUR)
_TWELVE = hour_readings("12")


CLASSES: Classes = {
    "<meridiem>": {"am": 0, "pm": NOON},
    "<meridiem_letter>": {"_a": 0, "_p": NOON},
    "<named_hour>": {"noon": (NOON,), "midnight": (0, DAY)},
    "<part>": _PARTS,
    "<parts>": {f"{name}s": part for name, part in _PARTS.items()},
    "<to>": dict.fromkeys(["to", "until", "through", "-"]),
}


def _later(clocks: Clocks, minutes: float) -> Clocks:
    moved = (clock + round(minutes * MINUTE) for clock in clocks)
    return tuple(sorted({clock + DAY if clock < 0 else clock for clock in moved}))


def _in_half(clocks: Clocks, meridiem: int) -> Clocks | None:
    if len(clocks) == 1 and (clocks[0] >= NOON or clocks[0] < HOUR):  # the 24-hour clock, as in "15:00 pm"
        return clocks if (clocks[0] >= NOON) == bool(meridiem) else None
    return (clocks[0] % NOON + meridiem,)


def _past(minutes: float, clocks: Clocks) -> Clocks | None:
    return _later(clocks, minutes) if 0 < minutes < 60 and not clocks[0] % HOUR else None


def _to(minutes: float, clocks: Clocks) -> Clocks | None:
    if not 0 < minutes < 60 or clocks[0] % HOUR:
        return None
    return _later(clocks, -minutes)


def _said_to(minutes: float, hour: Clocks, meridiem: int | None = None) -> Clocks | None:
    """ "A quarter to twelve pm" is said of both, and "20 to 22" of neither."""
    clocks = hour if meridiem is None or hour == _TWELVE else _in_half(hour, meridiem)
    return _to(minutes, clocks) if clocks and hour[0] <= NOON else None


def _minutes(duration: Duration) -> float:
    return duration.total_seconds() / MINUTE


def _in_zone(moment: Moment, zone: tzinfo) -> Moment | None:
    return replace(moment, zone=zone) if moment.clocks and not moment.zone else None


def _lone(clocks: Clocks) -> Moment:
    return Moment(clocks=clocks)


def _range(start: Clocks, end: Clocks) -> Moment | None:
    moment = Moment(clocks=start, until=end)
    return moment if moment.stretches() else None


_AN_HOUR = "<hour>|<named_hour> oclock? <meridiem>?"

RULES: list[Rule] = [
    Rule("<part>", "early <part>", lambda part: replace(part, end=(part.start + min(part.end, 24)) // 2)),
    Rule("<part>", "late <part>", lambda part: replace(part, start=(part.start + min(part.end, 24)) // 2)),
    Rule("<late>", "~<hour>", lambda hour: hour if len(hour) == 1 else None),
    # A reading of the clock, before any "am" or "pm".
    *rules(
        "<face>",
        {
            "~<hour>": lambda hour: hour if len(hour) == 2 else None,  # a lone 20 is as likely a count of minutes
            "<run_on>|<digital>": same,
            "<hour> <minute>": _later,
            "!<hour> h|: <minute>": _later,
            "!<hour>|<run_on>|<digital> oclock": same,
            "<digital> h|hrs|hours": same,
            "~<run_on> h|hrs|hours": lambda clocks: clocks[:1] if clocks[0] >= HOUR else clocks,
            "~<late> h": same,
            "24:00": always((DAY,)),
            "~<hour> hundred hours?": same,
            "~<hour> hundred and? <minute>": _later,
            "~half <hour>": lambda hour: _later(hour, 30) if len(hour) == 2 else None,
            "~<face> ish": same,
        },
    ),
    *rules(
        "<clock>",
        {
            "<face>": same,
            "!<face> <meridiem>": _in_half,
            "~<face> <meridiem_letter>": _in_half,  # "seat 12A"
            "!<hour> <meridiem>": lambda hour, half: _in_half(hour, half) if hour[0] < NOON else None,
            "!<digital> <meridiem_letter>": _in_half,
            "!<hour> <meridiem> oclock": _in_half,
            "!<hour> and <minute> <meridiem>": lambda hour, n, half: (
                _in_half(_later(hour, n), half) if n > 12 else None
            ),
            "<named_hour>": same,
            "!12|twelve|12:00 oclock? at? <named_hour>": same,
            "<clock> sharp|ish": same,
            "~<hour> and a half": lambda hour: _later(hour, 30) if len(hour) == 2 else None,
            "!a? half past <clock>": lambda clocks: _past(30, clocks),
            "!a? quarter past|after <clock>": lambda clocks: _past(15, clocks),
            "!<figure> past <clock>": _past,
            "<figure> after <clock>": lambda n, clocks: _past(n, clocks) if n in (5, 10, 20, 25) else None,
            "!<duration> past <clock>": lambda length, clocks: (
                _later(clocks, _minutes(length)) if length < _HOUR else None
            ),
            f"!a? quarter to|until|before|of {_AN_HOUR}": lambda *hour: _said_to(15, *hour),
            f"!<duration> to|until {_AN_HOUR}": lambda duration, *hour: _said_to(_minutes(duration), *hour),
            **{
                f"{words} to|until {_AN_HOUR}": lambda *hour, n=n: _said_to(n, *hour)
                for n, words in {5: "~five", 10: "~ten", 20: "~twenty|20", 25: "~twenty_five|25"}.items()
            },
            **{
                f"!{words} to|until <hour> oclock? <meridiem>": lambda *hour, n=n: _said_to(n, *hour)
                for n, words in {5: "five", 10: "ten", 20: "twenty|20", 25: "twenty_five|25"}.items()
            },
            **{
                f"~{word} of {_AN_HOUR}": lambda *hour, n=n: _said_to(n, *hour)
                for n, word in ((5, "five"), (10, "ten"))
            },
            **{f"!at {n} to {_AN_HOUR}": lambda *hour, n=n: _said_to(n, *hour) for n in (5, 10)},
        },
    ),
    *rules(
        "<hours>",
        {
            "+from? <clock>|<late> <to> <clock>|<late>": _range,
            "+between <clock>|<late> and|<to> <clock>|<late>": _range,
        },
    ),
    *rules(
        "<moment>",
        {
            "<clock>|<stamp>": _lone,
            "!at <about>? <clock>": _lone,
            "!at <hour>": _lone,
            "<about> <clock>": _lone,
            "<stamp> <utc_sign> <utc_offset>": lambda at, sign, seconds: Moment(clocks=at, zone=fixed(sign * seconds)),
            "<moment> plus_sign <iso_offset>": lambda moment, seconds: _in_zone(moment, fixed(seconds)),
            "<moment> minus <iso_offset>": lambda moment, seconds: _in_zone(moment, fixed(-seconds)),
            "!<moment> ,|in? <zone>": _in_zone,
            "<moment> local time": same,
            "<hours>": same,
            "~the? <part>": lambda part: Moment(part=part),
            "!in|during the <part>": lambda part: Moment(part=part),
            "!at night|nighttime": always(Moment(part=_PARTS["night"])),
            "!at lunchtime": always(Moment(part=_PARTS["lunchtime"])),
            "during the day": always(Moment(part=_PARTS["daytime"])),
            "!<clock> in the? <part>": lambda clocks, part: Moment(clocks=clocks, part=part),
            "!<clock> at night": lambda clocks: Moment(clocks=clocks, part=_PARTS["night"]),
            "!<clock> in the <meridiem>": lambda clocks, half: (at := _in_half(clocks, half)) and _lone(at),
        },
    ),
]
