"""Drawing examples from templates. One template can have millions of expansions, so their count is bounded."""

import random
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from hassil.numbers import get_rbnf_engine
from msgspec.structs import replace

from slotlight_training.data import chunks
from slotlight_training.data.dataset import Example
from slotlight_training.data.faults import Fault
from slotlight_training.data.templates.tree import Choice, Meaning, Node, Numbers, Series, Slot, Template

PER_INTENT = 200
MAX_EXAMPLES = 100_000
MAX_PARTS = 5_000
_PATIENCE = 12  # repeats in a row after which a template is spent; more, the more it has given
_SPACES = re.compile(r"\s+")


class Piece(NamedTuple):
    """`is_listed` is false if a number or a made-up value is among the words."""

    said: str
    meant: str
    slot: str | None = None
    is_listed: bool = True


def sample(
    templates: Sequence[Template], *, per_intent: int = PER_INTENT, seed: int = 0, asides: Sequence[str] = ()
) -> Iterator[Example]:
    """Distinct examples. An intent's templates share its count, and each gives at least one if it can be said.

    One example in ten comes a second time, after one of the `asides`, such as "please".
    """
    sampler = Sampler(seed)
    counts = Counter(template.intent for template in templates if template.node is not None)
    per_intent = min(per_intent, MAX_EXAMPLES // max(len(counts), 1))
    seen: set[tuple[str, str]] = set()
    for template in templates:
        if template.node is None:
            continue
        for pieces in sampler.distinct(template.node, max(1, per_intent // counts[template.intent]), template.origin):
            example = _example(pieces, template)
            if example.text and (key := (template.intent, example.text)) not in seen:
                seen.add(key)
                yield example
                if asides and sampler.random.random() < 0.1:
                    yield _example([Piece(f"{sampler.random.choice(asides)} ", ""), *pieces], template)


def _example(pieces: list[Piece], template: Template) -> Example:
    parts, implied, after_space = [], dict(template.implied), True
    for piece in pieces:
        said, value = _SPACES.sub(" ", piece.said), " ".join(piece.meant.split())
        if piece.slot and value and not said.strip():
            implied[piece.slot] = value
        if said := said.lstrip() if after_space else said:
            parts.append(chunks.Chunk(said, piece.slot, value=value or None))
            after_space = said.endswith(" ")
    text, spans = chunks.join(parts)
    spelt = {span.name for span in spans}
    example = Example(text.rstrip(), template.intent, tuple(spans), template.origin)
    return replace(example, implied={slot: value for slot, value in implied.items() if slot not in spelt})


class Sampler:
    """Deals a choice's options like cards, so that each is seen before any comes again."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self._decks: dict[Choice, list[Node]] = {}
        self._parts = 0

    def distinct(self, node: Node, count: int, origin: str) -> Iterator[list[Piece]]:
        seen: set[str] = set()
        repeats = 0
        while len(seen) < count and repeats < _PATIENCE + 3 * len(seen):
            self._parts = 0
            try:
                pieces = self._draw(node)
            except OverflowError, RecursionError:
                cause = f"the template expands to more than {MAX_PARTS:,} parts, or is nested too deep"
                raise Fault(origin, cause, "simplify its rules") from None
            text = " ".join("".join(piece.said for piece in pieces).split())
            repeats = repeats + 1 if text in seen else 0
            if not repeats:
                seen.add(text)
                yield pieces

    def _draw(self, node: Node) -> list[Piece]:
        self._parts += 1
        if self._parts > MAX_PARTS:
            raise OverflowError
        match node:
            case str():
                return [Piece(node, node)]
            case Series(items, any_order):
                order = self.random.sample(items, len(items)) if any_order else items
                return [piece for item in order for piece in self._draw(item)]
            case Choice(options, made_up):
                if not self._decks.get(node):
                    self._decks[node] = self.random.sample(options, len(options))
                pieces = self._draw(self._decks[node].pop())
                return [piece._replace(is_listed=False) for piece in pieces] if made_up else pieces
            case Numbers():
                number = self._number(node)
                return [Piece(number, number, is_listed=False)]
            case Meaning(said, value):
                return [joined(self._draw(said))._replace(meant=value)]
            case Slot(name, said):
                pieces = self._draw(said)
                # Spans cannot nest, so the innermost stay.
                return pieces if any(piece.slot for piece in pieces) else [joined(pieces)._replace(slot=name)]

    def _number(self, numbers: Numbers) -> str:
        number: float = self.random.choice(numbers.whole)
        if numbers.fractions and number != numbers.whole[-1] and self.random.random() < 0.25:
            number = round(number + self.random.choice(numbers.fractions), 6)
        if numbers.language and (not numbers.digits or self.random.random() < 0.5):
            with suppress(ValueError):  # no rules for this language
                return get_rbnf_engine(numbers.language).format_number(number).text
        return str(number)


def joined(pieces: list[Piece]) -> Piece:
    said, meant = "".join(piece.said for piece in pieces), "".join(piece.meant for piece in pieces)
    return Piece(said, meant, is_listed=all(piece.is_listed for piece in pieces))
