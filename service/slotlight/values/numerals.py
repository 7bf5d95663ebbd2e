"""What a run of digits can stand for, in any language: a number, an hour, a day, a year, a date."""

import re
from collections.abc import Iterator
from datetime import date
from functools import reduce

from msgspec.structs import replace

from slotlight.values.chart import SURE, WEAK, Sense
from slotlight.values.durations import HOUR, MINUTE, Duration
from slotlight.values.moment import Clocks, Moment
from slotlight.values.periods import fixed_year

NOON = 12 * HOUR
# A way to write digits: its pattern, its thousands separator and its decimal mark. English has only the first.
_NOTATIONS = [
    (re.compile(rf"(?:(?!0)\d{{1,3}}(?:{groups})|\d{{0,15}})(?:[{mark}]\d{{1,15}})?"), group, mark)
    for group, mark in (",.", ".,", " ,", " .", "'.")
    for groups in [rf"(?:[{group}]\d{{3}}){{1,4}}|(?:[{group}]\d\d){{1,4}}[{group}]\d{{3}}"]  # India's 12,34,567
]
_ORDINAL = re.compile(r"(\d{1,15})(?:st|nd|rd|th)(s?)")
_CLOCK = re.compile(r"(t?)(\d\d?)([:.]?)([0-5]\d)(?::([0-5]\d))?")
_DATE = re.compile(r"(\d{1,4})([-/.])(\d\d?)\2(\d{1,4})|((?:19|20)\d\d)(\d\d)(\d\d)")
_SLASHED = re.compile(r"(\d{1,6})/(\d{1,6})")
_DOTTED = re.compile(r"(\d\d?)\.(\d\d)")
_STOPWATCH = re.compile(r"\d\d?:[0-5]\d(:[0-5]\d)?")
_WORDLESS = re.compile(r"(?:[\W\d]|(?<=\d)t(?=\d)|(?<=°)[cf])+")
_LAST_SHORT_YEAR = 39  # "3/7/39" is in 2039, and "3/7/40" in 1940


def is_numeral(piece: str) -> bool:
    return piece.isascii() and piece.lstrip("t.")[:1].isdecimal() and not piece.endswith("0s")


def is_wordless(word: str) -> bool:
    """Whether any language could write it so: digits and signs."""
    return bool(_WORDLESS.fullmatch(word))


def tidy(number: float) -> int | float:
    """A whole number as an int, and any other without the noise of binary arithmetic."""
    number = number if isinstance(number, int) else float(f"{number:.15g}")
    return int(number) if number == int(number) else number


def full_year(year: int) -> int:
    return year if year >= 100 else year + (2000 if year <= _LAST_SHORT_YEAR else 1900)


def calendar_date(month: int, day: int, year: int | None = None) -> Moment | None:
    try:
        date(2000, month, day)
    except ValueError:
        return None
    return Moment(month=month, day=day) if year is None else replace(fixed_year(year), month=month, day=day)


def hour_readings(digits: str, *, all_day: bool = False) -> Clocks:
    """An hour up to twelve comes twice a day, unless a leading zero shows the 24-hour clock."""
    hour = int(digits)
    if all_day or digits[0] == "0" or hour > 12:
        return (hour * HOUR,) if hour < 24 else ()
    return hour % 12 * HOUR, hour % 12 * HOUR + NOON


def senses(text: str, *, english: bool = True, spelt: bool = False) -> Iterator[Sense]:
    if match := _ORDINAL.fullmatch(text):
        yield from _ordinal(int(match[1]), plural=bool(match[2]), spelt=spelt)
        return
    # Outside English, "1,000" is one or a thousand.
    notations = _NOTATIONS[:1] if english else _NOTATIONS
    plain = (text.replace(group, "").replace(mark, ".") for form, group, mark in notations if form.fullmatch(text))
    for value in sorted({tidy(float(digits)) for digits in plain}):
        yield "<figure>", value, SURE
    if english and not text.isdecimal() and text[-4:-3] != "," and _NOTATIONS[1][0].fullmatch(text):
        yield "<continental>", tidy(float(text.replace(".", "").replace(",", "."))), SURE
    if text.isdecimal() and len(text) <= 15:
        yield from _integer(text, spelt)
    if (clock := _CLOCK.fullmatch(text)) and (hours := hour_readings(clock[2], all_day=bool(clock[1]))):
        past = int(clock[4]) * MINUTE + int(clock[5] or 0)
        symbol = "<stamp>" if clock[1] else "<digital>" if clock[3] == ":" else "<run_on>"
        yield symbol, tuple(hour + past for hour in hours), WEAK if symbol == "<run_on>" else SURE
        if int(clock[2]) <= 14 and not clock[5]:
            yield "<utc_offset>", int(clock[2]) * HOUR + past, SURE
            if len(text) >= 4 and (text[0] == "0" or text.isdecimal()):
                yield "<iso_offset>", int(clock[2]) * HOUR + past, SURE
    if watch := _STOPWATCH.fullmatch(text):
        seconds = reduce(lambda total, field: total * 60 + int(field), text.split(":"), 0)
        for scale in (1,) if watch[1] else (1, MINUTE):
            yield "<stopwatch>", Duration(seconds=seconds * scale), WEAK
    yield from _dates(text)


def _ordinal(number: int, *, plural: bool, spelt: bool) -> Iterator[Sense]:
    if number > 2 and spelt:
        yield "<denominator>", number, SURE if plural else WEAK
    if not plural:
        yield "<ordinal>", number, SURE
        if 1 <= number <= 31:
            yield "<day>", number, SURE
            yield "<nth_day>", number, WEAK if spelt and number <= 10 else SURE


def _integer(text: str, spelt: bool) -> Iterator[Sense]:
    number, length = int(text), len(text)
    yield "<digits>", text, SURE
    roles = {
        "<day>": 1 <= number <= 31 and length <= 2,
        "<bare_day>": 1 <= number <= 31 and length <= 2,
        "<pair>": length == 2,
        "<remainder>": length == 2,  # of the next smaller unit: "an hour 15", "a dollar fifty"
        "<spelt>": spelt,
        "<least>": True,  # of a range
        "<triple>": length == 3 and number < 100,
        "<year>": 1900 <= number < 2100 and length == 4,
        "<far_year>": number >= 1000 and length == 4,
    }
    yield from ((symbol, number, SURE) for symbol, fits in roles.items() if fits)
    if length == 3 and number >= 100:
        yield "<triple>", number, WEAK
    if length == 2 and number < 60:
        yield "<minute>", number, SURE if spelt else WEAK
    if length <= 2 and (hours := hour_readings(text)):
        yield "<hour>", hours, SURE if number <= 12 else WEAK
        if number <= 14:
            yield "<utc_offset>", number * HOUR, SURE


def _dates(text: str) -> Iterator[Sense]:
    """Unless the year is first, the day or the month may be."""
    orders: list[tuple[int, ...]] = []
    strength = SURE
    if match := _DATE.fullmatch(text):
        one, other, last = (field for field in match.groups() if field and field.isdecimal())
        if len(one) == 4:
            orders, strength = [(int(other), int(last), int(one))], WEAK if text.isdecimal() else SURE
        elif len(last) in (2, 4):
            year = full_year(int(last))
            orders = [(int(one), int(other), year), (int(other), int(one), year)]
            strength = WEAK if "." in text and len(last) == 2 else SURE  # a version number
    elif match := _SLASHED.fullmatch(text):
        top, bottom = int(match[1]), int(match[2])
        is_fraction = top < bottom and bottom in (2, 3, 4, 8) and text[0] != "0"
        orders = [(top, bottom), (bottom, top)]
        strength = WEAK if is_fraction or text == "24/7" or (top <= bottom and bottom in (5, 10)) else SURE
        if bottom:
            yield "<ratio>", top / bottom, SURE if is_fraction else WEAK
        if 1 <= top <= 31 and 1900 <= bottom < 2100:
            yield "<day_and_year>", (top, bottom), SURE
        if 1 <= top <= 12 and 1900 <= bottom < 2100:
            yield "<moment>", replace(fixed_year(bottom), month=top), SURE
    elif match := _DOTTED.fullmatch(text):
        orders, strength = [(int(match[1]), int(match[2])), (int(match[2]), int(match[1]))], WEAK
    for moment in dict.fromkeys(calendar_date(*order) for order in orders):
        if moment:
            yield "<moment>", moment, strength
