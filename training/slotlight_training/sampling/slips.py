"""Words as a keyboard or a speech recogniser gets them wrong."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable

MIN_LETTERS = 3
MISHEARD_RATE = 0.4
# Letters that sound alike in most languages of the Latin script.
_SOUNDS = str.maketrans("bdgqcvzmwy", "ptkkkfsnui")
_VOWELS = re.compile(r"[aeiouh]+")
_DOUBLED = re.compile(r"(.)\1+")


def _sound(word: str) -> str:
    return _DOUBLED.sub(r"\1", _VOWELS.sub("a", word.translate(_SOUNDS)).rstrip("as"))


class Slips:
    def __init__(self, vocabulary: Iterable[str], own: Iterable[str]) -> None:
        """A word is misheard as one of `vocabulary`, but none of the data's `own`, which would mean something."""
        self._alike: dict[str, list[str]] = defaultdict(list)
        for word in sorted(set(vocabulary) - set(own)):
            self._alike[_sound(word)].append(word)

    def spoil(self, word: str, rng: random.Random) -> str:
        if len(word) < MIN_LETTERS or not word.isalpha():
            return word
        if rng.random() < MISHEARD_RATE and (alike := self._alike.get(_sound(word.lower()))):
            return rng.choice(alike)
        at = rng.randrange(len(word) - 1)
        before, letter, following, after = word[:at], word[at], word[at + 1], word[at + 2 :]
        slipped = rng.choice([letter, following, letter * 2 + following, following + letter, letter + rng.choice(word)])
        return before + slipped + after
