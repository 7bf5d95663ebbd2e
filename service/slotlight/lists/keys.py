"""The form in which a list and an utterance are compared: no case, apostrophes or spaces."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache, reduce

from slotlight.text.normal import fold_case, normalise
from slotlight.text.words import MAX_LETTERS, normal_words

_ACCENT = re.compile("[\u0300-\u036f]")
_STROKES = str.maketrans("łøđħ", "lodh")


@lru_cache(maxsize=1 << 13)
def _key(word: str) -> str:
    return fold_case(normalise(word)).replace("'", "").replace("_", "")


def said_keys(words: Sequence[str]) -> list[str]:
    return [_key(word[:MAX_LETTERS]) for word in words]


def listed_keys(phrase: str) -> list[str]:
    if phrase.isascii() and phrase.replace(" ", "").isalnum() and len(phrase) <= MAX_LETTERS:
        return phrase.lower().split()  # the same, at a tenth of the cost
    return said_keys(normal_words(phrase))


def join(key: str, more: str) -> str:
    """Keys are joined without a space, so that "wi-fi" is "wifi". Digits keep theirs: "1 2" is not "12"."""
    return f"{key} {more}" if key[-1:].isdigit() and more[:1].isdigit() else key + more


def joined(keys: Sequence[str]) -> str:
    whole = "".join(keys)
    return whole if whole.isalpha() else reduce(join, keys, "")


def unaccented(key: str) -> str:
    if key.isascii():
        return key
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", key))).translate(_STROKES)
