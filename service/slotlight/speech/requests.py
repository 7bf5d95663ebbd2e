"""From the marks of an utterance's words to the requests in it, each less the words that were not meant."""

from collections.abc import Sequence

from msgspec import Struct

from slotlight.speech.marks import Mark
from slotlight.text.tags import ScoredSpan

MAX_REQUESTS = 8  # each is parsed again, so any more are left in the last


class Request(Struct, frozen=True, gc=False):
    """`kept` numbers its words. It `is_unclear` if the speaker took back something, and nothing shows what."""

    kept: list[int]
    is_unclear: bool = False


def requests_in(marks: Sequence[int], spans: Sequence[ScoredSpan]) -> list[Request]:
    """`spans` are those of the utterance as it was said. There is always a request, of at least one word."""
    requests: list[Request] = []
    kept: list[int] = []
    is_unclear = False
    for at, mark in enumerate(marks):
        if mark in (Mark.JOINS, Mark.STARTS) and kept and len(requests) < MAX_REQUESTS - 1:
            requests.append(Request(kept, is_unclear))
            kept, is_unclear = [], False
        if mark == Mark.CORRECTS and at and marks[at - 1] != Mark.CORRECTS:
            # The tagger knows best where a value starts, so one that ends here is taken back whole.
            start = next((first for _, first, last, _ in spans if first < at <= last), at)
            is_unclear |= start == at and marks[at - 1] != Mark.SKIP
            kept = [word for word in kept if word < start]
        elif mark in (Mark.KEEP, Mark.STARTS, Mark.NEGATES) or (mark == Mark.JOINS and kept):
            kept.append(at)
    if kept:
        is_cut_short = Mark.CORRECTS in marks[kept[-1] :]  # "at six, no"
        return [*requests, Request(kept, is_unclear or is_cut_short)]
    return requests or [Request(list(range(len(marks))), Mark.CORRECTS in marks[1:])]
