"""Finding known phrases among words, the longest first."""

from collections.abc import Sequence
from functools import lru_cache

from slotlight.text.normal import fold_case, normalise
from slotlight.text.words import MAX_LETTERS, find_words

type Phrase = tuple[str, ...]


@lru_cache(maxsize=1 << 13)
def _key(word: str) -> str:
    return fold_case(normalise(word))


def keys_of(words: Sequence[str]) -> Phrase:
    return tuple([_key(word[:MAX_LETTERS]) for word in words])


def phrase_of(text: str) -> Phrase:
    return keys_of(find_words(text).written)


class Phrases[Meaning]:
    """With `loose`, spaces and apostrophes do not count: "bed room" is "bedroom", and "Ana's" is "Anas"."""

    def __init__(self, *, loose: bool = False) -> None:
        self._loose = loose
        self._meanings: dict[str, Meaning | None] = {}  # a phrase's beginnings are here too, with no meaning

    def _extended(self, key: str, word: str) -> str:
        if self._loose and not (key[-1:].isdigit() and word[0].isdigit()):
            return key + word.replace("'", "")
        return f"{key} {word}"

    def __setitem__(self, phrase: Phrase, meaning: Meaning) -> None:
        key = ""
        for word in phrase:
            self._meanings.setdefault(key := self._extended(key, word))
        self._meanings[key] = meaning

    def get(self, phrase: Phrase) -> Meaning | None:
        meaning, end = self.longest(phrase, 0, len(phrase))
        return meaning if end == len(phrase) else None

    def longest(self, words: Phrase, start: int, stop: int) -> tuple[Meaning | None, int]:
        """The meaning of the longest phrase at `start`, and its end. With none, the end of that word."""
        key = ""
        best: tuple[Meaning | None, int] = None, start + 1
        for at in range(start, stop):
            key = self._extended(key, words[at])
            if (meaning := self._meanings.get(key)) is not None:
                best = meaning, at + 1
            elif key not in self._meanings and not (self._loose and at == start):
                break
        return best

    def split(self, words: Phrase) -> list[tuple[Meaning | None, int, int]]:
        """All the words, as phrases and as single unknown ones."""
        found, start = [], 0
        while start < len(words):
            meaning, end = self.longest(words, start, len(words))
            found.append((meaning, start, end))
            start = end
        return found
