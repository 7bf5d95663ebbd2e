"""From words to the pieces that rules are written in."""

import re
import unicodedata
from functools import lru_cache

from slotlight.text.normal import normalise
from slotlight.values.english import dates, word_set
from slotlight.values.english.neighbours import EDGE, JOINED, SMALL_WORDS
from slotlight.values.english.numbers import MISSPELT, SPELT
from slotlight.values.english.slips import is_misspelt_numeral
from slotlight.values.english.zones import PLACE, WORDLIKE

_SPELLINGS = {
    spelling: word
    for word, spellings in {
        "a": "an",
        "at": "@",
        "plus_sign": "+",
        "until": "till til untill",
        "through": "thru",
        "noon": "midday noontime",
        "forty": "fourty",
        "nought": "naught",
        "twelfth": "twelveth twelth",
        "september": "sept",
        "tuesday": "tues",
        "wednesday": "weds",
        "thursday": "thur thurs",
        "today": "todays",
        "tomorrow": "tomorrows tmrw tmr tmw 2moro 2morrow tomoro tomorow tommorow tommorrow",
        "yesterday": "yesterdays",
        "tonight": "tonights tonite",
    }.items()
    for spelling in spellings.split()
}
_ROUGHLY = {f"{word}ish": word for word in ("noon", *SPELT) if word.isalpha()}
OTHER_SPELLINGS = _SPELLINGS.keys() | _ROUGHLY.keys()
_COMPOUNDS = {"a m": "am", "p m": "pm", "o clock": "oclock", "mid day": "noon", "mid night": "midnight"}
_COMPOUNDS |= {"week end": "weekend", "week day": "weekday", "week days": "weekdays", "per cent": "percent"}
_COMPOUNDS |= {"lunch time": "lunchtime", "night time": "nighttime", "noon time": "noon"}
_MONTHS, _NEAR_DAYS = dates.CLASSES["<month>"].keys(), dates.CLASSES["<near_day>"].keys()
_DAY_NAMES = _MONTHS | _NEAR_DAYS | dates.CLASSES["<weekday>"].keys()
_SHORTENED = {name for name in _DAY_NAMES if len(name) == 3} - {"may", "sun"}
_SHORTENED |= word_set("september st jr rs approx hr hrs min mins")
_BEFORE_A_SIGN = SMALL_WORDS - _NEAR_DAYS
_VULGAR_FRACTION = re.compile("(?=[¼-¾⅐-⅞])")
_POWER = re.compile(r"(?<=\d)(?=[⁰¹²³⁴-⁹])")
_ORDINAL_SIGN = re.compile("º(?=[CFcf]$)")  # typed for the degree sign
_POSSESSIVE = re.compile(r"(?<=[a-z])(?<!\bone)'s$|'(?=[a-z]{1,5}$)(?<=[a-z]')")
_PIECES = re.compile(
    r"""(?<=\d)t\d\d:\d\d(?::\d\d)? | \d{1,4}([-/.])\d\d?\1\d{1,4}(?![\d:.]) | \d+/\d+ | \d+(?:st|nd|rd|th)s?(?![a-z])
    | (?:(?<![\w.])\.)?\d(?:[\d:.,']*\d)? | [a-z]+ | [^ .]""",
    re.VERBOSE,
)
_ZONED = re.compile(r"\d\d?:\d\d:\d\d-\d\d:\d\d$")  # "07:30:00-05:00" is no range
_DECADE = re.compile(r"(?:19|20)?\d0'?s")


@lru_cache(maxsize=2048)
def pieces_of(word: str) -> list[str]:
    """ "4pm" is "4" and "pm"."""
    if word[0] == JOINED:
        return [word[1:]] if word[1:] else []
    if not word.isascii():
        word = _POWER.sub("^", _ORDINAL_SIGN.sub("°", word))  # or the normal form of "2²" would be 22
        word = normalise(_VULGAR_FRACTION.sub(" ", word)).replace("⁄", "/")
        word = "".join(
            str(unicodedata.decimal(char, char))
            for char in unicodedata.normalize("NFD", word)
            if not unicodedata.combining(char)
        )
    word = _POSSESSIVE.sub("", normalise(word))
    if word in _ROUGHLY:
        return [_ROUGHLY[word], "ish"]
    if word.isalpha() or word in _SPELLINGS or _DECADE.fullmatch(word):
        return [_SPELLINGS.get(word, word)]
    pieces = [_SPELLINGS.get(match[0], match[0]) for match in _PIECES.finditer(word)]
    if _ZONED.match(word):
        pieces[0] = "t" + pieces[0]
    if len(pieces) > 1 and pieces[-1] in ("a", "p"):  # "7p" may be a time, and "7 a" is none
        pieces[-1] = "_" + pieces[-1]
    return ["minus_sign", *pieces[1:]] if len(pieces) > 1 and pieces[0] == "-" else pieces


def stray_piece(word: str) -> str:
    """The piece, if any, of a word that no rule has, but that leaves the phrase beside it unfinished."""
    return PLACE if word in WORDLIKE else MISSPELT if is_misspelt_numeral(word.lower()) else ""


def merged(piece: str, following: str) -> str | None:
    """The one piece that two make: "p m", "twenty five"."""
    both = f"{piece}_{following}"
    return both if both in SPELT else _COMPOUNDS.get(f"{piece} {following}")


def punctuation(before: str, gap: str, after: str) -> str:
    """The piece that the text between two words is, if any. No rule has the full stop, so it ends every phrase."""
    mark = normalise("".join(gap.split())).strip("'\"“”").replace("—", "-")
    if mark[:1] == "." and (
        (len(before) == 1 and before.isalpha())
        or before in _SHORTENED
        or gap == "."
        or (before.isdecimal() and after in _MONTHS and len(before) <= 2)
    ):
        mark = mark[1:]
    if mark == "-":
        if after[0].isdecimal() and (before == EDGE or (gap[0] == " " and before in _BEFORE_A_SIGN)):
            return "minus_sign"
        is_hyphen = len(gap) == 1 and after.isalpha() and not (before in _DAY_NAMES and after in _DAY_NAMES)
        return "" if is_hyphen or merged(before, after) else "-"
    if mark == ":" and before.isdecimal() and after.isdecimal():
        return mark
    return mark if mark in ("", "/") else "," if mark in (",", ":", "(", ")") else "."
