"""Mending a slip of the keyboard in one of the words that a model knows."""

from collections.abc import Iterator, Sequence

MIN_LETTERS = 4  # of the word that was meant


def _shortened(word: str) -> Iterator[str]:
    return (word[:at] + word[at + 1 :] for at in range(len(word)))


def _is_slip(typed: str, word: str) -> bool:
    """Of two words that are alike once a letter is taken from either or both: whether one slip parts them."""
    if typed[0] != word[0]:
        return False
    if len(typed) != len(word):
        return True
    first, *others = (at for at, letter in enumerate(typed) if letter != word[at])
    return not others or (others == [first + 1] and typed[first : first + 2] == word[first : first + 2][::-1])


class Speller:
    def __init__(self, words: Sequence[str]) -> None:
        """`words` are normalised, and the commonest come first."""
        self._rank = {word: rank for rank, word in enumerate(words)}
        self._near: dict[str, list[str]] = {}
        for word in words:
            for key in {word, *_shortened(word)}:
                self._near.setdefault(key, []).append(word)

    def mend(self, typed: str) -> str:
        """The commonest word that is one letter dropped, added, changed or swapped away; or else `typed`."""
        if typed in self._rank or not typed.isalpha():
            return typed
        near = (word for key in (typed, *_shortened(typed)) for word in self._near.get(key, ()))
        return min((word for word in near if _is_slip(typed, word)), key=self._rank.__getitem__, default=typed)
