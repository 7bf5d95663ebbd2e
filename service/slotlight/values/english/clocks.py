"""Times of day, their zones, and ranges of two."""

from datetime import timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from slotlight.values.chart import Classes, Rule, always, rules, same
from slotlight.values.durations import DAY, HOUR, MINUTE, Duration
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
_HOURS_FROM_UTC: dict[str, float] = {"est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6}
_HOURS_FROM_UTC |= {"pst": -8, "pdt": -7}
_HOURS_FROM_UTC |= {"akst": -9, "akdt": -8, "hst": -10, "bst": 1, "cet": 1, "cest": 2, "eet": 2, "eest": 3, "msk": 3}
_HOURS_FROM_UTC |= {"sast": 2, "sgt": 8, "hkt": 8, "awst": 8, "jst": 9, "kst": 9, "acst": 9.5, "aest": 10, "aedt": 11}
_HOURS_FROM_UTC |= {"nzst": 12, "nzdt": 13, "utc": 0, "gmt": 0, "zulu": 0, "z": 0}
_REGIONS = {
    "eastern|et|nyc": "America/New_York",
    "new york": "America/New_York",
    "central|ct|chicago": "America/Chicago",
    "mountain|mt|denver": "America/Denver",
    "pacific|pt|california|seattle": "America/Los_Angeles",
    "london|uk|british": "Europe/London",
    "paris|berlin|rome|madrid|amsterdam": "Europe/Paris",
    "central european": "Europe/Paris",
    "india|indian|delhi|mumbai": "Asia/Kolkata",
    "china|beijing|shanghai|singapore": "Asia/Shanghai",
    "japan|tokyo": "Asia/Tokyo",
    "sydney|melbourne": "Australia/Sydney",
}
_TWELVE = hour_readings("12")


def _fixed(seconds: float) -> tzinfo:
    return timezone(timedelta(seconds=seconds))


CLASSES: Classes = {
    "<meridiem>": {"am": 0, "pm": NOON, "_a": 0, "_p": NOON},
    "<named_hour>": {"noon": (NOON,), "midnight": (0, DAY)},
    "<part>": _PARTS,
    "<parts>": {f"{name}s": part for name, part in _PARTS.items()},
    "<zone>": {name: _fixed(hours * HOUR) for name, hours in _HOURS_FROM_UTC.items()},
    "<utc_sign>": {"plus": 1, "plus_sign": 1, "minus": -1, "-": -1},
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
            "!<hour> <meridiem>": lambda hour, half: _in_half(hour, half) if hour[0] < NOON else None,
            "!<hour> <meridiem> oclock": _in_half,
            "!<hour> and <minute> <meridiem>": lambda hour, n, half: (
                _in_half(_later(hour, n), half) if n > 12 else None
            ),
            "<named_hour>": same,
            "!12|twelve|12:00 oclock? at? <named_hour>": same,
            "<clock> sharp|ish": same,
            "!a? half past <clock>": lambda clocks: _past(30, clocks),
            "!a? quarter past|after <clock>": lambda clocks: _past(15, clocks),
            "!<figure> past <clock>": _past,
            "<figure> after <clock>": lambda n, clocks: _past(n, clocks) if n in (5, 10, 20, 25) else None,
            "!<duration> past <clock>": lambda duration, clocks: _past(_minutes(duration), clocks),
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
            **{f"!at {n} to {_AN_HOUR}": lambda *hour, n=n: _said_to(n, *hour) for n in (5, 10)},
        },
    ),
    *rules(
        "<zone>",
        {
            "utc|gmt <utc_sign> <utc_offset>": lambda sign, seconds: _fixed(sign * seconds),
            **{
                f"{words} standard|daylight? time?": lambda name=name: ZoneInfo(name)
                for words, name in _REGIONS.items()
            },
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
            "<stamp> <utc_sign> <utc_offset>": lambda at, sign, seconds: Moment(clocks=at, zone=_fixed(sign * seconds)),
            "!<moment> ,? <zone>": _in_zone,
            "<moment> local time": same,
            "<hours>": same,
            "~the? <part>": lambda part: Moment(part=part),
            "!in|during the <part>": lambda part: Moment(part=part),
            "!at night|nighttime": always(Moment(part=_PARTS["night"])),
            "!at lunchtime": always(Moment(part=_PARTS["lunchtime"])),
            "during the day": always(Moment(part=_PARTS["daytime"])),
            "!<clock> in the? early|late? <part>": lambda clocks, part: Moment(clocks=clocks, part=part),
            "!<clock> at night": lambda clocks: Moment(clocks=clocks, part=_PARTS["night"]),
            "!<clock> in the <meridiem>": lambda clocks, half: (at := _in_half(clocks, half)) and _lone(at),
        },
    ),
]
