"""The vocabulary of dates, times and durations: what each English word or run of digits can stand for."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Any

from slotlight.values.days import NIGHT_ENDS
from slotlight.values.durations import DAY, HOUR, MINUTE, UNITS
from slotlight.values.moment import Clocks, DayPart
from slotlight.values.numbers import digit_values, ordinal_value, with_decimal_fractions, with_digits
from slotlight.values.rules import Token, refuse

NOON = 12 * HOUR
# "Two at night on Friday" may be early on Friday or on Saturday. "Two tonight" is always the coming one.
TONIGHT = DayPart(18, 24 + NIGHT_ENDS, range(16, 29))
_NIGHT = DayPart(TONIGHT.start, TONIGHT.end, (1, 2, 3, 4, *TONIGHT.hours))
MONTHS = "january february march april may june july august september october november december"
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"

_CLASSES: dict[str, dict[str, Any]] = {
    "<month>": {name[:cut]: number for number, name in enumerate(MONTHS.split(), 1) for cut in (3, None)},
    "<weekday>": {name[:cut]: number for number, name in enumerate(WEEKDAYS.split()) for cut in (3, None)},
    "<near_day>": {"yesterday": -1, "today": 0, "tomorrow": 1},
    "<step>": {"last": -1, "this": 0, "next": 1},
    "<direction>": {"last": -1, "past": -1, "previous": -1, "next": 1, "coming": 1},
    "<period>": {name: name for name in ("week", "month", "year")},
    "<unit>": {name + ending: unit for name, unit in UNITS.items() for ending in ("", "s")},
    "<fraction>": {"half": 0.5, "quarter": 0.25, "quarters": 0.25},
    "<meridiem>": {"am": 0, "pm": NOON},
    "<named_hour>": {"noon": (NOON,), "midnight": (0, DAY)},
    "<part>": {
        "morning": DayPart(NIGHT_ENDS, 12, range(12)),
        "afternoon": DayPart(12, 18, range(12, 20)),
        "evening": DayPart(18, 24, range(15, 25)),
        "night": _NIGHT,
    },
}
_SPELLINGS = {
    spelling: word
    for word, spellings in {
        "a": "an",
        "at": "@",
        "until": "till til",
        "noon": "midday noontime",
        "o'clock": "oclock",
        "twelfth": "twelveth twelth",
        "september": "sept",
        "tuesday": "tues",
        "wednesday": "weds",
        "thursday": "thur thurs",
        "today": "todays",
        "tomorrow": "tomorrows",
        "yesterday": "yesterdays",
        "tonight": "tonights tonite",
        "seconds": "s sec secs",
        "minutes": "m min mins",
        "hours": "h hr hrs",
    }.items()
    for spelling in spellings.split()
}
_VOCABULARY: dict[str, Token] = {}
for _symbol, _values in _CLASSES.items():
    for _word, _value in _values.items():
        _VOCABULARY.setdefault(_word, {_word: None})[_symbol] = _value

_SPLIT_WORDS = re.compile(r"\b(?:([ap]) (m)|(o) (clock)|(mid) (day|night)|(week) (end))\b|(?<=[a-z])'s\b")
_WITHOUT_WORDS = re.compile(r"[\d:./t -]+")
_ISO_DATETIME = re.compile(r"(\d{4}-\d\d-\d\d)t(\d\d:[\d:]+)")
_DATE = re.compile(r"(\d{4})([-/.])(\d\d?)\2(\d\d?)|(\d\d?)([-/.])(\d\d?)\6(\d{4})")
_ZONED = re.compile(r"\d:\d\d:\d\d-\d\d:\d\d$")  # "07:30:00-05:00" is no range
_PIECES = re.compile(r"\d+(?:st|nd|rd|th)$|[\d:.,/]+|[a-z']+|.")
_CLOCK = re.compile(r"(\d\d?)([:.]?)([0-5]\d)(?::([0-5]\d))?")


def tokenise(words: Sequence[str], language: str) -> list[Token]:
    text = " ".join(words)
    if "/" in text and words[-1].removesuffix("s") in UNITS:  # only in a duration: "7.25 pm" is a clock time
        text = with_decimal_fractions(text)
    if language != "en" and not _WITHOUT_WORDS.fullmatch(text):
        raise ValueError("only digits are read outside English")
    if _ZONED.search(text):
        refuse()
    pieces: list[str] = []
    for word in _SPLIT_WORDS.sub(lambda match: "".join(match.groups("")), text).split():
        if word.isalpha() or _DATE.fullmatch(word):
            pieces.append(word)
        elif iso := _ISO_DATETIME.fullmatch(word):
            pieces += [iso[1], "t" + iso[2]]
        else:
            pieces += _PIECES.findall(word)  # "4pm", "1h30m", "3-4pm"
    spelt = with_digits([_SPELLINGS.get(piece, piece) for piece in pieces], "en")
    return [_VOCABULARY.get(word) or ({word: None} if word.isalpha() else _numeral(word)) for word in spelt]


def hour_readings(digits: str, *, all_day: bool = False) -> Clocks:
    """An hour up to twelve comes twice a day, unless a leading zero shows the 24-hour clock."""
    hour = int(digits)
    if all_day or digits[0] == "0" or hour > 12:
        return (hour * HOUR,) if hour < 24 else ()
    return hour % 12 * HOUR, hour % 12 * HOUR + NOON


@lru_cache(maxsize=1024)
def _numeral(text: str) -> Token:
    token: Token = {text: None}
    if match := _DATE.fullmatch(text):
        token["<dates>"] = _dates(match)
    elif position := ordinal_value(text):
        token |= {"<ordinal>": position, "<day>": position} if position <= 31 else {}
        token |= {"<nth>": position} if position <= 5 else {}
    elif values := digit_values(text, "en"):
        token["<count>"] = values[0]
    if text.isdecimal() and len(text) <= 4:
        number = int(text)
        roles = {
            "<day>": 1 <= number <= 31 and len(text) <= 2,
            "<minute>": number < 60 and len(text) == 2,
            "<minutes>": 1 <= number < 30,
            "<century>": number in (19, 20),
            "<decade>": len(text) == 2,
            "<year>": 1900 <= number < 2200,
        }
        token |= {symbol: number for symbol, fits in roles.items() if fits}
        if len(text) <= 2 and (hours := hour_readings(text)):
            token["<hour>"] = hours
    clock = _CLOCK.fullmatch(text.removeprefix("t"))
    if clock and (hours := hour_readings(clock[1], all_day=text[0] == "t")):
        past = int(clock[3]) * MINUTE + int(clock[4] or 0)
        token["<clock>" if clock[2] == ":" else "<run_on>"] = tuple(hour + past for hour in hours)
    return token


def _dates(match: re.Match[str]) -> list[date]:
    """With the year last, the day or the month may be first."""
    year, _, month, day, one, _, other, last = match.groups()
    dates = set()
    for fields in [(year, month, day)] if year else [(last, one, other), (last, other, one)]:
        with suppress(ValueError):
            dates.add(date(*map(int, fields)))
    return sorted(dates)
