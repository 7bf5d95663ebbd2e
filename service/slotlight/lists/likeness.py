"""Whether some words may be a listed phrase, misspelt or misheard.

Distance alone cannot say: "hall light" is one letter from "wall light", and Mary from Mark. So a word that is a word
in its own right must sound like the listed one, or be a slip of the fingers beside other words that are right.
"""

import re
from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import lru_cache

from jellyfish import metaphone
from rapidfuzz.distance import OSA, Postfix, Prefix

MAX_SLIPS = 2
_DIGITS = re.compile(r"\d+")
_VOWELS = re.compile(r"[aeiou]+|(?<!^)y[aeiou]*")
_LONG = re.compile(r"[^aeiou]*[aeiouy](?:[^aeiouy]es?|gh.*)")  # Kate and light, but not Kat or lit
_SAME_VOWEL = {"y": "i", "ea": "ee", "ie": "ee", "ei": "ee", "eo": "e", "ou": "oo", "ay": "ai"}


class Likeness(IntEnum):
    NONE = 0
    FAINT = 1  # enough for words that the tagger takes for a slot of that type anyway
    CLEAR = 2  # enough to tell the tagger of


def likeness(said: Sequence[str], listed: Sequence[str], is_word: Callable[[str], bool], crowding: int) -> Likeness:
    """Both are unaccented keys, word by word. `crowding` is the list's: see `NearIndex`."""
    heard, meant = "".join(said), "".join(listed)
    if not (heard + meant).isalpha() and _DIGITS.findall(" ".join(said)) != _DIGITS.findall(" ".join(listed)):
        return Likeness.NONE
    if heard == meant:
        return Likeness.CLEAR
    if len(said) == len(listed):
        pairs = [(word, other, is_word(word)) for word, other in zip(said, listed, strict=True) if word != other]
    else:
        start = Prefix.similarity(said, listed)
        end = Postfix.similarity(said[start:], listed[start:])
        rest, other_rest = said[start : len(said) - end], listed[start : len(listed) - end]
        if not rest or not other_rest:  # a word more, or a word less
            return Likeness.NONE
        pairs = [("".join(rest), "".join(other_rest), all(map(is_word, rest)))]
    if sum(OSA.distance(word, other) for word, other, _ in pairs if not sound_alike(word, other)) > MAX_SLIPS:
        return Likeness.NONE
    # The rest of a name speaks for its doubtful word, as that many more letters would.
    right = len(meant) - sum(len(other) for _, other, is_real in pairs if is_real or len(pairs) == 1)
    support = 2 if right >= 8 else 1 if right else -crowding - 2 * (len(said) > len(listed))
    return min((_of_a_word if is_real else _of_a_non_word)(word, other, support) for word, other, is_real in pairs)


def _of_a_word(said: str, listed: str, support: int) -> Likeness:
    if len(listed) + (support > 1) < 3 or support < -1:  # among hundreds of names, most real words are like one
        return Likeness.NONE
    if len(listed) > 2 and (said == listed + "s" or listed == said + "s"):
        return Likeness.FAINT
    if len(said) >= 3 and sound_alike(said, listed):
        return Likeness.CLEAR if support > 0 else Likeness.FAINT
    if not _is_of_the_fingers(said, listed):
        return Likeness.NONE
    return Likeness.CLEAR if support > 0 else Likeness.FAINT if len(said) == len(listed) >= 5 else Likeness.NONE


def _of_a_non_word(said: str, listed: str, support: int) -> Likeness:
    slips, letters = OSA.distance(said, listed), len(listed) + support
    if len(listed) >= 3 and sound_alike(said, listed):
        return Likeness.CLEAR if slips <= MAX_SLIPS and letters >= 2 + 2 * slips else Likeness.FAINT
    if _is_of_the_fingers(said, listed):
        clear, faint = 4, 4 + min(support, 0)
    elif slips > MAX_SLIPS:
        return Likeness.NONE
    else:
        # People seldom get the first letter wrong, and many names differ in no other: Kiley, Riley.
        clear = (5 if slips == 1 else 8) + 2 * (said[:1] != listed[:1])
        faint = clear - 1 - (slips > 1)
    return Likeness.CLEAR if letters >= clear else Likeness.FAINT if letters >= faint else Likeness.NONE


def _is_of_the_fingers(said: str, listed: str) -> bool:
    """Two letters swapped, or an inner one dropped or added. Eric is not Erica."""
    if OSA.distance(said, listed) != 1:
        return False
    return (
        sorted(said) == sorted(listed)
        if len(said) == len(listed)
        else (said[:1], said[-1:]) == (listed[:1], listed[-1:])
    )


def sound_alike(said: str, listed: str) -> bool:
    return (sound := _sound(said)) is not None and sound == _sound(listed)


@lru_cache(maxsize=1 << 12)
def _sound(word: str) -> tuple[object, ...] | None:
    """Metaphone's consonants, with the vowels that tell names apart: Tim from Tom, and Maria from Mario."""
    if not (word.isascii() and word.isalpha()):
        return None
    spoken = re.sub(r"(?<=[aeiou])h$|(?<=[^aeiou])e$", "", word) if len(word) > 3 else word
    vowels = [_SAME_VOWEL.get(vowel, vowel) for vowel in _VOWELS.findall(spoken)]
    ending = vowels[-1].replace("ee", "i")[-1] if vowels and spoken[-1] in "aeiouy" else ""
    consonants = metaphone(word)
    # In a longer word a syllable may be swallowed: Catherine is Kathryn, but Carol is not Carl.
    syllables = len(vowels) if len(consonants) < 4 else 0
    return consonants, *vowels[:1], bool(_LONG.fullmatch(word)), ending.replace("y", "i"), syllables
