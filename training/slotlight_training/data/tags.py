"""Utterances given as words with BIO, BIOES or BILOU tags."""

import re
from collections.abc import Iterable
from functools import cache

from slotlight.text import find_words
from slotlight_training.data.dataset import Span
from slotlight_training.data.faults import Fault

TAG = re.compile(r"O|[BIESLU]-\S+")


@cache
def is_unspaced(character: str) -> bool:
    """Whether this is a letter of a script written without spaces, where two letters are two words."""
    return character.isalpha() and len(find_words(character * 2)) == 2


def join_tagged(
    tagged: Iterable[tuple[str, str]], origin: str, *, by_character: bool = False, iob1: bool = False
) -> tuple[str, list[Span]]:
    """The text and its spans. With `by_character` no space is put in; with `iob1` an I- tag may open a slot."""
    text, open_slot = "", None
    spans: list[Span] = []
    for position, (word, tag) in enumerate(tagged, 1):
        if not TAG.fullmatch(tag):
            raise Fault(origin, f"word {position} has the tag {tag}", "tag it O, B-name or I-name")
        if text and not by_character and not (is_unspaced(text[-1]) and is_unspaced(word[0])):
            text += " "
        start, text, slot = len(text), text + word, tag[2:]
        if tag[0] in "IEL" and slot == open_slot:
            spans[-1] = Span(slot, spans[-1].start, len(text))
        elif tag[0] in "BSU" or (iob1 and tag[0] == "I"):
            spans.append(Span(slot, start, len(text)))
        elif slot:
            cause = f"word {position} is tagged {tag}, but no {slot} slot is open"
            raise Fault(origin, cause, f"tag the first word of the slot B-{slot}")
        open_slot = slot if tag[0] in "BI" else None
    return text, spans
