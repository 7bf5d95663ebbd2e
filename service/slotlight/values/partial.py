"""Signs that a whole utterance is one phrase of which only parts were understood. Then no part is a value."""

from collections.abc import Sequence
from itertools import pairwise

from slotlight.text.tags import Span
from slotlight.values.phrases import CORE, Family

_RUN_TOGETHER = ("moment", "duration", "number", "ordinal")


def is_broken(written: Sequence[str], roles: Sequence[int], tops: Sequence[Span[Family]], numerals: set[int]) -> bool:
    """For words that the grammar all knows: one is left over, or two values run into each other."""
    inside = {at for _, first, last in tops for at in range(first, last)}
    if any(role == CORE and at not in inside for at, role in enumerate(roles)):
        return True
    is_list = any(word.lower() in ("and", "or") and at not in inside for at, word in enumerate(written))
    return not is_list and any(
        # "Two hours tomorrow" is two things.
        end == start and one in _RUN_TOGETHER and other in _RUN_TOGETHER and (one == "moment" or start in numerals)
        for (one, _, end), (other, start, _) in pairwise(sorted(tops, key=lambda top: top[1]))
    )
