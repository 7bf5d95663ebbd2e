"""Numbers in words outside English, in the languages of text2num."""

import re
from functools import lru_cache
from typing import NamedTuple

from text_to_num import find_numbers

from slotlight.text.normal import normalise
from slotlight.values.english.neighbours import JOINED


class _Language(NamedTuple):
    minus: str
    percent: str
    misread: str = "$^"  # words to which text2num gives a value that they do not have: "bilião" is not 10⁹


_LANGUAGES = {
    "da": _Language("minus", "procent", r"^(mi|bi)lli\w+er\b"),
    "de": _Language("minus", "prozent", r"^(mi|bi)lli\w+en\b"),
    "es": _Language("menos", "por ciento|por cien", r"^(millones|cientos|miles)\b"),
    "fr": _Language("moins", "pour cent|pourcent|pourcents", r"^(milli\w+|cent|vingt)s\b"),
    "it": _Language("meno", "per cento|percento", r"^mili\w+i\b"),
    "nl": _Language("min|minus", "procent"),
    "pt": _Language("menos", "por cento", r"^[mb]ilhões|\bbili"),
}
_ORDINAL = re.compile(r"(\d{1,15})(?:e|er|re|ère|[èe]me|de|ste|ter|\.?(?:[oaºª]|ᵉʳ)|\.)")
_GROUP = re.compile(r"\d{3}(?:[.,]\d+)?")


class _Word(NamedTuple):
    """A token as text2num takes it."""

    word: str

    def text(self) -> str:
        return self.word

    def nt_separated(self, previous: object) -> bool:
        return False

    def not_a_number_part(self) -> bool:
        return False


@lru_cache(maxsize=16)  # a parse asks once for each slot
def with_digits(written: tuple[str, ...], code: str) -> list[str]:
    """Word for word. What is put into the grammar's terms begins with an underscore, as no word does."""
    words = list(map(normalise, written))
    heard = [f"_{match[1]}th" if (match := _ORDINAL.fullmatch(word)) else word for word in words]
    for at in reversed(range(1, len(words))):  # "1 000"
        if (
            _GROUP.fullmatch(words[at])
            and words[at - 1].lstrip("-").isdecimal()
            and len(words[at - 1].lstrip("-")) <= 3
        ):
            heard[at - 1 : at + 1] = heard[at - 1] + heard[at], JOINED
    if not (language := _LANGUAGES.get(code)):
        return heard
    for at, word in enumerate(words):
        if word in language.minus.split("|"):
            heard[at] = "_minus"
        elif word in language.percent.split("|"):
            heard[at] = "%"
        elif at and f"{words[at - 1]} {word}" in language.percent.split("|"):
            heard[at - 1 : at + 1] = "%", JOINED
    spoken = [_Word("ein" if word == "eine" else word) for word in heard]
    for found in find_numbers(spoken, code, 0):
        ordinal = _ORDINAL.fullmatch(found.text)
        if re.search(language.misread, " ".join(words[found.start : found.end])):
            digits = "millions"  # which has no value, and gives none to a number before it
        else:
            digits = f"{ordinal[1]}th" if ordinal else found.text
        # The word for 1 is also the article.
        heard[found.start : found.end] = ["_lone_one" if digits == "1" else f"_{digits}"] + [JOINED] * (
            found.end - found.start - 1
        )
    return heard
