"""Numbers and clock times rewritten from words to digits and back, as different recognisers would write them."""

import random
import re
from contextlib import suppress
from functools import lru_cache

from text_to_num import alpha2digit

_ONES = [
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
]
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]

_HOUR = r"(?<![\d:.,])\b(1[0-2]|[1-9])"
_SPOKEN_CLOCK = re.compile(rf"{_HOUR} (?:oh? (\d)|([0-5]\d))\b(?![:%])")
_UNIT_SECOND = re.compile(r"(?<!twenty) second\b")  # a "thirty second" timer is not the 32nd
_HALF_DAY = re.compile(r"(?<=\d) ([ap])\.? ?m\b\.?")
_WHOLE_HOUR = re.compile(rf"{_HOUR}(?: o'?clock|(?= ?[ap]m\b))")
_WRITTEN = re.compile(r"(?<![\w:.,/$-])(\d{1,2})(?::([0-5]\d))?(?: ?([ap]m)\b|(%)|\b)(?![:.,/-]?\w)")


def rewrite_numbers(text: str, language: str, rng: random.Random, *, is_slot: bool) -> str:
    """Digits for number words; in English, also clock times, and words for digits."""
    # Outside a slot, a lone "one" is more often a pronoun.
    digits = _to_digits(text, language, 0 if is_slot else 2)
    if language != "en":
        return digits
    if digits == text and rng.random() < 0.5:
        return _WRITTEN.sub(_spell_match, text)
    digits = _SPOKEN_CLOCK.sub(lambda match: f"{match[1]}:{match[3] or '0' + match[2]}", digits)
    digits = _HALF_DAY.sub(rng.choice([r" \1m", r" \1m", r"\1m"]), digits)
    if rng.random() < 0.4:
        digits = _WHOLE_HOUR.sub(rf"\1:{rng.choice(['00', '00', '30', '15', '45', '05', '20'])}", digits)
    return re.sub(r"(?<=\d) percent\b", "%", digits) if rng.random() < 0.7 else digits


@lru_cache(maxsize=1 << 16)
def _to_digits(text: str, language: str, threshold: float) -> str:
    with suppress(ValueError):  # a language that text2num does not have
        parts = _UNIT_SECOND.split(text)
        return " second".join(alpha2digit(part, language, threshold) for part in parts)
    return text


def _spell(number: int) -> str:
    tens, ones = divmod(number, 10)
    return _ONES[number] if number < 20 else _TENS[tens - 2] + (f" {_ONES[ones]}" if ones else "")


def _spell_match(match: re.Match[str]) -> str:
    number, minutes, half_day, percent = match.groups()
    words = [_spell(int(number))]
    if minutes and int(minutes):
        words += ["oh"] * (int(minutes) < 10) + [_spell(int(minutes))]
    elif minutes and not half_day:
        words.append("o'clock")
    return " ".join([*words, *filter(None, [half_day, percent and "percent"])])


def is_number(word: str, language: str) -> bool:
    return any(map(str.isdigit, _to_digits(word, language, 0)))
