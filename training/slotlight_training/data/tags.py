"""Utterances given as words with BIO, BIOES or BILOU tags."""

import re
from collections.abc import Iterable
from functools import cache

from slotlight.text.tags import StrayTag, spans_of
from slotlight.text.words import find_words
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
    text, offsets = "", []
    tags: list[str] = []
    for word, tag in tagged:
        if not TAG.fullmatch(tag):
            raise Fault(origin, f"word {len(tags) + 1} has the tag {tag}", "tag it O, B-name or I-name")
        if text and not by_character and not (is_unspaced(text[-1]) and is_unspaced(word[0])):
            text += " "
        offsets.append((len(text), len(text) + len(word)))
        tags.append(tag)
        text += word
    try:
        spans = spans_of(tags, iob1=iob1)
    except StrayTag as stray:
        tag = tags[stray.word]
        cause = f"word {stray.word + 1} is tagged {tag}, but no {tag[2:]} slot is open"
        raise Fault(origin, cause, f"tag the first word of the slot B-{tag[2:]}") from None
    return text, [Span(slot, offsets[first][0], offsets[last - 1][1]) for slot, first, last in spans]
