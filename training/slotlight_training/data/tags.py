"""Utterances given as words with BIO, BIOES or BILOU tags."""

import re
from collections.abc import Iterable, Sequence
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
    text, offsets, tags = "", [], []
    for word, tag in tagged:
        if text and not by_character and not (is_unspaced(text[-1]) and is_unspaced(word[0])):
            text += " "
        offsets.append((len(text), len(text) + len(word)))
        tags.append(tag)
        text += word
    return text, _spans(tags, offsets, origin, iob1)


def place_tagged(tagged: Sequence[tuple[str, str]], text: str, origin: str) -> tuple[str, list[Span]] | None:
    """The spans in the text as it was written, if the words are that text's."""
    offsets, end = [], 0
    for word, _ in tagged:
        start = text.find(word, end)
        if start < 0 or text[end:start].strip():
            return None
        offsets.append((start, end := start + len(word)))
    return text, _spans([tag for _, tag in tagged], offsets, origin, iob1=True)


def _spans(tags: list[str], offsets: list[tuple[int, int]], origin: str, iob1: bool) -> list[Span]:
    for number, tag in enumerate(tags, 1):
        if not TAG.fullmatch(tag):
            raise Fault(origin, f"word {number} has the tag {tag}", "tag it O, B-name or I-name")
    try:
        spans = spans_of(tags, iob1=iob1)
    except StrayTag as stray:
        tag = tags[stray.word]
        cause = f"word {stray.word + 1} is tagged {tag}, but no {tag[2:]} slot is open"
        raise Fault(origin, cause, f"tag the first word of the slot B-{tag[2:]}") from None
    return [Span(slot, offsets[first][0], offsets[last - 1][1]) for slot, first, last in spans]
