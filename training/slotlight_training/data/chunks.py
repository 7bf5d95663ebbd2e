"""Utterances given as a run of plain and labelled pieces."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from slotlight_training.data.dataset import Span
from slotlight_training.data.reading import MAX_CHARACTERS, check_length


class Chunk(NamedTuple):
    text: str
    slot: str | None = None
    role: str | None = None
    value: str | None = None
    group: str | None = None


def split_markup(
    marked: str, origin: str, pattern: re.Pattern[str], labelled: Callable[[re.Match[str]], Chunk]
) -> Iterator[Chunk]:
    """The text between the matches of `pattern`, and what `labelled` makes of each match."""
    check_length(marked, origin, 4 * MAX_CHARACTERS)
    position = 0
    for match in pattern.finditer(marked):
        yield Chunk(marked[position : match.start()])
        yield labelled(match)
        position = match.end()
    yield Chunk(marked[position:])


def join(chunks: Iterable[Chunk]) -> tuple[str, Sequence[Span]]:
    """The text and its spans. Spaces at the edges of a labelled piece stay outside its span."""
    text, spans = "", []
    for chunk in chunks:
        if chunk.slot is not None and (wording := chunk.text.strip()):
            start = len(text) + chunk.text.index(wording)
            value = None if chunk.value == wording else chunk.value
            spans.append(Span(chunk.slot, start, start + len(wording), chunk.role, value, chunk.group))
        text += chunk.text
    return text, spans
