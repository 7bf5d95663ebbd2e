"""From the marks of an utterance's words to the requests in it, each less the words that were not meant."""

from collections.abc import Sequence

from msgspec import Struct

from slotlight.speech.marks import Mark
from slotlight.text.tags import ScoredSpan

MAX_REQUESTS = 8  # each is parsed again, so any more are left in the last, which is unclear


class Request(Struct, frozen=True, gc=False):
    """`kept` numbers its words. It `is_unclear` if the speaker took back something, and nothing shows what.

    A slot that was taken back must have another in its place, after the word `replaced_from`.
    """

    kept: list[int]
    is_unclear: bool = False
    replaced_from: int | None = None


def requests_in(marks: Sequence[int], spans: Sequence[ScoredSpan]) -> list[Request]:
    """`spans` are those of the utterance as it was said. There is always a request, of at least one word."""
    requests: list[Request] = []
    kept: list[int] = []
    is_unclear, replaced_from = False, None
    for at, mark in enumerate(marks):
        if mark in (Mark.JOINS, Mark.STARTS) and kept:
            if len(requests) < MAX_REQUESTS - 1:
                requests.append(Request(kept, is_unclear, replaced_from))
                kept, is_unclear, replaced_from = [], False, None
            else:
                is_unclear = True
        if mark == Mark.CORRECTS and at and marks[at - 1] != Mark.CORRECTS:
            # The tagger knows best where a value starts, so one that ends here is taken back whole.
            start = next((first for _, first, last, _ in spans if first < at <= last), at)
            is_unclear |= start == at and marks[at - 1] != Mark.SKIP
            kept = [word for word in kept if word < start]
            replaced_from = at if kept and start < at else replaced_from
        elif mark in (Mark.KEEP, Mark.STARTS, Mark.NEGATES) or (mark == Mark.JOINS and kept):
            kept.append(at)
    if kept:
        is_cut_short = Mark.CORRECTS in marks[kept[-1] :]  # "at six, no"
        return [*requests, Request(kept, is_unclear or is_cut_short, replaced_from)]
    return requests or [Request(list(range(len(marks))), Mark.CORRECTS in marks[1:])]
