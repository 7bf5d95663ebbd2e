"""The requests in a parsed sentence, which between them account for every word of it."""

from collections.abc import Iterator, Sequence
from itertools import batched, chain, combinations, pairwise

from msgspec import Struct

from slotlight.home.glosses import Gloss
from slotlight.home.language import Language
from slotlight.home.orders import Refused
from slotlight.home.phrases import keys_of
from slotlight.results import Part, Result, Slot, Token
from slotlight.speech.requests import MAX_REQUESTS

MAX_JOINS = 3  # of which every choice is tried; with more, only all of them
_BETWEEN = frozenset({"join", "between", "plain"})


class Request(Struct, frozen=True):
    intent: str
    tokens: Sequence[Token]
    slots: Sequence[Slot]
    implied: dict[str, object]


def requests_in(result: Result, language: Language) -> Iterator[Request]:
    if not result.parts:
        yield _request(result, result.tokens)
        return
    position = 0
    for part in result.parts:
        _check_between([token for token in result.tokens if position <= token.start < part.start], language)
        yield _request(part, [token for token in result.tokens if part.start <= token.start < part.end])
        position = part.end
    _check_between([token for token in result.tokens if position <= token.start], language)


def splits(text: str, glosses: Sequence[Gloss]) -> Iterator[list[str]]:
    """Ways to cut a text at its "and"s and pauses. Each part keeps its offsets, behind spaces."""
    marked, unmarked = [], []
    for before, gloss in pairwise(glosses):
        if gloss.has("join", "then") and gloss is not glosses[-1]:
            marked.append((gloss.start, gloss.end))
        elif gloss.is_apart and not before.has("join", "then"):
            marked.append((before.end, gloss.start))
        elif _starts_a_command(before, gloss):
            unmarked.append((before.end, gloss.start))
    joins = sorted(marked + unmarked) if len(marked + unmarked) <= MAX_JOINS else marked
    if len(joins) >= MAX_REQUESTS:
        return
    for count in range(1 if len(joins) <= MAX_JOINS else len(joins), len(joins) + 1):
        for cuts in combinations(joins, count):
            edges = [0, *chain.from_iterable(cuts), len(text)]
            yield [" " * start + text[start:end] for start, end in batched(edges, 2, strict=True)]


def _starts_a_command(before: Gloss, gloss: Gloss) -> bool:
    """With no word or pause to show it: "turn off the tv lock the door"."""
    return gloss.is_verb and not gloss.has("wish") and (before.is_thing or before.has("particle"))


def _request(said: Result | Part, tokens: Sequence[Token]) -> Request:
    if said.intent is None:
        raise Refused(f"the model rejects it ({said.rejection})")
    implied: dict[str, object] = {slot.name: slot.value for slot in said.slots if slot.name == "domain"}
    return Request(said.intent.name, tokens, said.slots, {**implied, **said.implied})


def _check_between(tokens: Sequence[Token], language: Language) -> None:
    phrases = language.senses.split(keys_of([token.text for token in tokens]))
    if language.is_described and not all(
        each and each & _BETWEEN and "correction" not in each for each, _, _ in phrases
    ):
        raise Refused("a word between two requests may change them")
