"""English phrases for a time of day, and for a range of two."""

from typing import Any

from slotlight.values.durations import DAY, HOUR, MINUTE, Duration
from slotlight.values.moment import Clocks, Moment
from slotlight.values.rules import Rule, refuse
from slotlight.values.tokens import NOON, hour_readings

_NOT_DATE = ("time", "datetime", "interval")
_TWELVE = hour_readings("12")
_FIVE_AND_TEN = (hour_readings("5"), hour_readings("10"))


def _clock(minute: float = 0, meridiem: int | None = None, **hour: Clocks) -> Moment:
    (readings,) = hour.values()
    if meridiem is not None:
        if readings[0] >= NOON or (meridiem and readings[-1] < HOUR):
            raise ValueError("the 24-hour clock has no am or pm")
        # "A quarter to twelve pm" is said of both.
        if minute >= 0 or readings != _TWELVE:
            readings = (readings[0] % NOON + meridiem,)
    elif minute < 0 and readings[0] > NOON:
        raise ValueError("'20 to 22' is no reading of the clock")
    moved = (reading + round(minute * MINUTE) for reading in readings)
    return Moment(clocks=tuple(sorted({reading + DAY if reading < 0 else reading for reading in moved})))


def _minutes(minutes: int = 0, fraction: float = 0, duration: Duration | None = None) -> float:
    seconds = duration.total_seconds() if duration else minutes * MINUTE + fraction * HOUR
    if seconds >= HOUR:
        raise ValueError("not a reading of the clock")
    return seconds / MINUTE


def _past(minutes: int = 0, fraction: float = 0, duration: Duration | None = None, **hour: Any) -> Moment:
    return _clock(_minutes(minutes, fraction, duration), **hour)


def _to(minutes: int = 0, fraction: float = 0, duration: Duration | None = None, **hour: Any) -> Moment:
    return _clock(-_minutes(minutes, fraction, duration), **hour)


def _bare_hour(hour: Clocks) -> Moment:
    if len(hour) == 1:
        raise ValueError("a lone number above twelve is as likely a count of minutes")
    return Moment(clocks=hour)


def _range(start: Moment, end: Moment) -> Moment:
    if start != Moment(clocks=start.clocks) or end != Moment(clocks=end.clocks):
        raise ValueError("only clock times make a range")
    return Moment(clocks=start.clocks, until=end.clocks)


def _bare_range(start: Moment, end: Moment) -> Moment:
    if start.clocks in _FIVE_AND_TEN:
        raise ValueError("'ten to six' is a range or a time")
    return _range(start, end)


_AN_HOUR = "<hour>|<named_hour> o'clock? <meridiem>?"

CLOCK_RULES = [
    Rule("at? <hour>|<run_on> <meridiem>", _clock),
    Rule("at? <hour> <minute> <meridiem>", _clock),
    Rule("at? <hour>|<run_on> o'clock <meridiem>?", _clock),
    Rule("at? <clock> <meridiem>?", _clock),
    Rule("at? 12? <named_hour>", _clock),
    Rule("at <hour> <minute>?", _clock),
    Rule("at <run_on>", _clock),
    # With no word that marks a time, only the binding says that a number is one.
    Rule("<hour>", _bare_hour, _NOT_DATE),
    Rule("<hour> <minute>", _clock, _NOT_DATE),
    Rule("<run_on>", _clock, ("time",)),
    Rule("<hour> 2nd", refuse),  # "ten second" is a timer
    Rule(f"at? a? <fraction> past|after {_AN_HOUR}", _past),
    Rule(f"at? <minutes>|<duration> past {_AN_HOUR}", _past),
    Rule("at? <minutes>|<duration> after <hour> <meridiem>?", _past),
    Rule(f"at? a? quarter to|until|before {_AN_HOUR}", lambda **hour: _to(15, **hour)),
    Rule(f"at? <duration> to|before {_AN_HOUR}", _to),
    *(Rule(f"at {n} to {_AN_HOUR}", lambda n=n, **hour: _to(n, **hour)) for n in (5, 10)),
    *(Rule(f"at? {n} to {_AN_HOUR}", lambda n=n, **hour: _to(n, **hour)) for n in (20, 25)),
    Rule("at|in? the? <part>", lambda part: Moment(part=part)),
]

RANGE_RULES = [
    Rule("from <start> to|until|- <end>", _range),
    Rule("between <start> and <end>", _range),
    Rule("<start> - <end>", _range),
    Rule("<start> to|until <end>", _bare_range),
]
