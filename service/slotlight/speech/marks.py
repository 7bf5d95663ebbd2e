"""What the model says of each word besides its tag."""

from enum import IntEnum

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

# Chances. Acting on a negated command or on half of two is worse than asking again, so those marks need less.
PLAIN, NEGATED, MAY_JOIN = 0.88, 0.35, 0.12


class Mark(IntEnum):
    KEEP = 0
    SKIP = 1  # a filler, a stutter, or what a correction takes back
    CORRECTS = 2  # "no", "I mean"
    JOINS = 3  # "and then", between two requests
    STARTS = 4  # the first word of a request that nothing joins to the one before
    NEGATES = 5


class Marks(Struct, frozen=True, gc=False):
    """One for each word. `bold` also parts the utterance wherever another request may start."""

    likely: list[int]
    bold: list[int]

    @property
    def negates(self) -> bool:
        return Mark.NEGATES in self.likely


def marks_of(chances: NDArray[np.float32] | None) -> Marks | None:
    """From each word's chances [T, marks]. None if there is nothing to do but keep every word."""
    if chances is None or min(chances[:, 0].tolist()) > PLAIN:
        return None
    likely, bold = [], []
    for word in chances.tolist():
        mark = Mark.KEEP if word[Mark.KEEP] > 0.4 else word.index(max(word))
        likely.append(mark := Mark.NEGATES if word[Mark.NEGATES] > NEGATED else mark)
        joint = max(Mark.JOINS, Mark.STARTS, key=word.__getitem__)
        bold.append(joint if mark == Mark.KEEP and word[joint] > MAY_JOIN else mark)
    return Marks(likely, bold) if any(bold) else None
