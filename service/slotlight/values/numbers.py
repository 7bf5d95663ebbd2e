"""Numbers, ordinals and percentages: in digits in any language, and in words in the languages of text2num."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from text_to_num import find_numbers

from slotlight.results import Kind, Resolved
from slotlight.values.choice import one_or_candidates

# Each language of text2num, with its words for a minus sign and for a per cent sign.
_SIGNS = {
    "da": ("minus", "procent"),
    "de": ("minus", "prozent"),
    "en": ("minus|negative", "percent|per cent"),
    "es": ("menos", "por ciento|por cien"),
    "fr": ("moins", "pour cent|pourcents?"),
    "it": ("meno", "per cento|percento"),
    "nl": ("min|minus", "procent"),
    "pt": ("menos", "por cento"),
}
_FRAME = "{lead}(?P<minus>(?:{minus}) |-)?[+]?(?P<body>.+?)(?P<percent> ?%| (?:{percent}))?"
_FRAMES = {
    language: _FRAME.format(lead="(?:(?:to|by|at|the) )?" if language == "en" else "", minus=minus, percent=percent)
    for language, (minus, percent) in (_SIGNS | {"": ("-", "%")}).items()
}
# Words to which text2num gives a value that they do not have: "hundreds" is not 100, nor "bilião" 10⁹.
_MISREAD = {
    "da": r"^(mi|bi)lli\w+er\b",
    "de": r"^(mi|bi)lli\w+en\b",
    "en": r"s\b|(st|ond|rd|th) point|illion (hundred|thousand|million)",
    "es": r"^(millones|cientos|miles)\b",
    "fr": r"^(milli\w+|cent|vingt)s\b",
    "it": r"^mili\w+i\b",
    "pt": r"^[mb]ilhões|\bbili",
}
_SCALES = {"hundred": 10**2, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_UNIT_SIGN = re.compile(r"[$€£¥₹]|°[cf]?$")  # a recogniser's "21°" is "21 degrees"
_MIXED_FRACTION = re.compile(r"(?<![\d.,:/])(\d+) (1/2|1/4|3/4)(?![\d/])")
_ORDINAL = re.compile(r"(\d{1,15})(?:st|nd|rd|th|e|er|re|ère|[èe]me|de|ste|ter|\.?(?:[oaºª]|ᵉʳ)|°|\.)")
# A way to write digits: its pattern, its thousands separator and its decimal mark. English has only the first.
_NOTATIONS = [
    (re.compile(rf"(?:(?!0)\d{{1,3}}(?:[{group}]\d{{3}}){{1,4}}|\d{{0,15}})(?:[{mark}]\d{{1,15}})?"), group, mark)
    for group, mark in (",.", ".,", " ,", " .", "'.")
]


class _Word(NamedTuple):
    """A token as text2num takes it."""

    word: str

    def text(self) -> str:
        return self.word

    def nt_separated(self, previous: object) -> bool:
        return False

    def not_a_number_part(self) -> bool:
        return False


def tidy(number: float) -> int | float:
    return int(number) if number == int(number) else number


def with_decimal_fractions(text: str) -> str:
    """Writes "1 1/2" as "1.5"."""
    return _MIXED_FRACTION.sub(lambda match: match[1] + {"1/2": ".5", "1/4": ".25", "3/4": ".75"}[match[2]], text)


def _english(words: Sequence[str]) -> list[str]:
    """Word for word, what text2num needs to hear."""
    heard = list(words)
    for index, word in enumerate(words):
        if word == "a" and not _SCALES.keys().isdisjoint(words[index + 1 : index + 2]):
            heard[index] = "one"
        elif word == "oh" or word == "o":
            heard[index] = "zero"
        elif word == "and" and words[index - 1] not in _SCALES:
            heard[index] = "or"  # "six thirty and seven" holds no 37
    return heard


def with_digits(words: Sequence[str], language: str) -> list[str]:
    """The words with each spelt number in digits: "twenty first" as "21st", "oh five" as "05"."""
    heard = _english(words) if language == "en" else ["ein" if word == "eine" else word for word in words]
    words = list(words)
    misread = _MISREAD.get(language)
    for found in reversed(find_numbers(list(map(_Word, heard)), language, 0)):
        if misread and re.search(misread, " ".join(heard[found.start : found.end])):
            raise ValueError("not a number")
        words[found.start : found.end] = [found.text]
    return words


def digit_values(text: str, language: str) -> list[int | float]:
    """Every value that these digits may have: outside English, "1,000" is one or a thousand."""
    notations = _NOTATIONS[:1] if language == "en" else _NOTATIONS
    plain = (text.replace(group, "").replace(mark, ".") for form, group, mark in notations if form.fullmatch(text))
    return sorted({tidy(float(digits)) for digits in plain})


def ordinal_value(text: str) -> int | None:
    match = _ORDINAL.fullmatch(text)
    return int(match[1]) if match else None


def read_number(kind: Kind, words: Sequence[str], language: str) -> Resolved:
    text = _UNIT_SIGN.sub("", " ".join(words), count=1).strip() if kind == "number" else " ".join(words)
    frame = re.fullmatch(_FRAMES.get(language, _FRAMES[""]), text)
    if not frame:
        raise ValueError("not a number")
    body, half, scale = frame["body"], 0.0, 1
    if language == "en":
        body = with_decimal_fractions(body)
        if body[0].isdigit() and (parts := body.partition(" "))[2] in _SCALES:  # "1.5 million"
            body, scale = parts[0], _SCALES[parts[2]]
        if body.endswith(" and a half"):
            body, half = body.removesuffix(" and a half"), 0.5
        body = body.replace("point", "zero point", body.startswith("point "))
    spelt = language in _SIGNS and body[0].isalpha()
    if spelt:
        (body,) = with_digits(body.split(), language)
    # text2num writes no thousands separator, so its comma is a decimal mark.
    values = digit_values(body.replace(",", "."), "en") if spelt else digit_values(body, language)
    if scale > 1:
        values = [tidy(round(value * scale, 6)) for value in values]
    if kind == "ordinal":
        position = ordinal_value(body)
        values = [position] if position else [value for value in values if isinstance(value, int)]
        if frame["minus"] or frame["percent"] or half:
            raise ValueError("not an ordinal")
    sign = -1 if frame["minus"] else 1
    return one_or_candidates("percentage" if frame["percent"] else kind, [tidy(sign * (v + half)) for v in values])
