"""A timer's name, which may be any word, so that the words around it say more than a tagger can."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from slotlight.home.glosses import Gloss
from slotlight.home.names import Reading
from slotlight.results import Slot

MAX_WORDS = 3
GIVEN = "given"  # the role of a name that follows "called", and so is no room


def with_its_name(slots: Sequence[Slot], reading: Reading, glosses: Sequence[Gloss]) -> list[Slot]:
    """A timer's slots, less those that hold no number, and with a name that the tagger missed."""
    called = {each.start for before, each in pairwise(glosses) if before.has("called")}
    kept = [
        replace(slot, name="name", role=GIVEN) if slot.start in called and slot.name in ("name", "area") else slot
        for slot in slots
        if slot.name in ("name", "area", "conversation_command") or slot.resolved or slot.value != slot.text
    ]
    free = [
        at
        for at, each in enumerate(glosses)
        if each.has("unknown") and not any(slot.start <= each.start < slot.end for slot in kept)
    ]
    if not free or free[-1] - free[0] >= min(len(free), MAX_WORDS) or any(slot.name == "name" for slot in kept):
        return kept
    before = next((each for each in reversed(glosses[: free[0]]) if not each.has("the")), None)
    is_before_timer = any(each.has("timer") for each in glosses[free[-1] + 1 : free[-1] + 2])
    if not (is_before_timer or (before and before.has("called", "purpose"))):
        return kept
    start, end = glosses[free[0]].start, glosses[free[-1]].end
    return [*kept, Slot("name", reading.text[start:end], start, end, 1.0, None, reading.text[start:end], None)]
