"""An example as a list of words, each with its tag and its mark, so that words can be put in and taken out."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from slotlight.speech.marks import Mark
from slotlight.text.words import Words


class Word(NamedTuple):
    text: str
    tag: int = 0
    mark: Mark = Mark.KEEP


class Sentence(NamedTuple):
    words: list[Word]
    intent: int  # its number, or UNLABELLED or REJECT
    implied: tuple[int, ...] = ()
    expect: tuple[str, ...] = ()

    def spelled(self) -> Words:
        written = [word.text for word in self.words]
        starts = accumulate((len(text) + 1 for text in written), initial=0)
        offsets = [(start, start + len(text)) for start, text in zip(starts, written, strict=False)]
        return Words(" ".join(written), offsets, written)


UNLABELLED, REJECT = -1, -2


def slots_in(words: Sequence[Word]) -> list[slice]:
    starts = [at for at, word in enumerate(words) if word.tag % 2]
    ends = (
        next((n for n in range(at + 1, len(words)) if words[n].tag != words[at].tag + 1), len(words)) for at in starts
    )
    return list(map(slice, starts, ends, strict=True))
