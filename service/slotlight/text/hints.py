"""What a model is told besides the words and its lists. Each hint is shown to it as a list's match is."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from slotlight.text.tags import Span

# Where words are said twice, which a model could hardly see for itself.
REPEATED, MAX_REPEATED = "(repeated)", 3
MAX_EXPECTED = 3


def of_kind(kind: str) -> str:
    return f"(kind) {kind}"


def of_expected(slot: str) -> str:
    return f"(expected) {slot}"


def hints_of(values: Iterable[Span[str]], expect: Collection[str], length: int) -> list[Span[str]]:
    """From the values that the grammar found among `length` words, and the slots that a dialogue asked for."""
    hints = [(of_kind(kind), first, last) for kind, first, last in values]
    if expect:
        ordered = list(dict.fromkeys(expect)) if isinstance(expect, Sequence) else sorted(expect)
        hints += [(of_expected(slot), 0, length) for slot in ordered[:MAX_EXPECTED]]
    return hints


def repeats_in(words: Sequence[str]) -> Iterator[Span[str]]:
    """Each run of a few words that is said again at once."""
    for size in range(1, MAX_REPEATED + 1):
        for first in range(len(words) - 2 * size + 1):
            again = first + size
            if words[first] == words[again] and words[first:again] == words[again : again + size]:
                yield REPEATED, first, again
