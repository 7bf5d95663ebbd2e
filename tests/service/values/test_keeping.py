import pytest

from resolving import KINDS
from slotlight.lists.slot_types import SlotType
from slotlight.speech.marks import Mark, Marks
from slotlight.text.words import find_words
from slotlight.values import Finder
from slotlight.values.keeping import keeping_values

FINDER = Finder([SlotType(kind, builtin=kind) for kind in KINDS], "en")


def kept(said):
    """The marks that "word/MARK" gives, and what is left of them."""
    pairs = [word.partition("/")[::2] for word in said.split()]
    words, marks = find_words(" ".join(word for word, _ in pairs)), [Mark[name or "KEEP"] for _, name in pairs]
    return Marks(marks, marks), keeping_values(Marks(marks, marks), words, FINDER.find(words))


@pytest.mark.parametrize(
    "said",
    [
        "send 361/SKIP million pounds",
        "wait one and/JOINS a half hours",
        "wake me at 3pm/SKIP today",
        "wake me today/SKIP please at 3pm",
        "book last/CORRECTS wednesday",
        "send 1/SKIP 234/CORRECTS 567",
        "book tomorrow at/STARTS seven",
    ],
)
def test_no_word_of_a_value_is_dropped_or_starts_a_request(said):
    assert kept(said)[1] is None


@pytest.mark.parametrize(
    "said",
    [
        "send twenty um/SKIP five dollars",
        "wake me at/SKIP seven/SKIP at seven am",
        "wake me tomorrow at six/SKIP no/CORRECTS seven",
        "wake me at six/SKIP wait/CORRECTS a/CORRECTS minute/CORRECTS make it seven",
        "play jazz tomorrow/STARTS remind me to shop",
    ],
)
def test_a_filler_a_stutter_and_a_correction_still_go(said):
    before, after = kept(said)
    assert after == before
