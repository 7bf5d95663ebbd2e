"""What was meant by an utterance and what a model took it for, in a form that can be compared."""

from collections.abc import Sequence
from statistics import fmean

from msgspec import Struct

from slotlight.bundle.labels import SlotLabel
from slotlight.results import Result
from slotlight.text.tags import Span
from slotlight.text.words import Words, find_words
from slotlight_training.data.dataset import OUT_OF_SCOPE, Example

type WordSpan = Span[SlotLabel]


class Frame(Struct, frozen=True):
    intent: str | None
    spans: frozenset[WordSpan]


class Outcome(Struct, frozen=True):
    """`found.intent` is the head of the ranking, whether or not the utterance was rejected."""

    gold: Frame
    found: Frame

    @property
    def in_scope(self) -> bool:
        return self.gold.intent != OUT_OF_SCOPE

    @property
    def intent_is_right(self) -> bool:
        return self.gold.intent in (None, self.found.intent)

    @property
    def is_right(self) -> bool:
        return self.intent_is_right and self.gold.spans == self.found.spans


def word_spans(example: Example, words: Words) -> list[WordSpan]:
    """The example's slots, widened to whole words. A word that two slots share goes to the first."""
    spans: list[WordSpan] = []
    taken = 0
    for slot in example.slots:
        if inside := [word for word in words.touching(slot.start, slot.end) if word >= taken]:
            taken = inside[-1] + 1
            spans.append((SlotLabel(slot.name, slot.role, slot.group), inside[0], taken))
    return spans


def gold_frame(example: Example) -> Frame:
    return Frame(example.intent, frozenset(word_spans(example, find_words(example.text))))


def found_spans(result: Result) -> list[WordSpan]:
    """One per entry of `result.slots`."""
    first = {token.start: index for index, token in enumerate(result.tokens)}
    last = {token.end: index + 1 for index, token in enumerate(result.tokens)}
    return [(SlotLabel(slot.name, slot.role, slot.group), first[slot.start], last[slot.end]) for slot in result.slots]


def outcome_of(example: Example, result: Result) -> Outcome:
    intent = result.ranking[0].name if result.ranking else None
    return Outcome(gold_frame(example), Frame(intent, frozenset(found_spans(result))))


def headline_scores(outcomes: Sequence[Outcome]) -> dict[str, float]:
    """Percentages over the in-scope examples: exact intent, exact-span F1, and both at once."""
    outcomes = [outcome for outcome in outcomes if outcome.in_scope]
    scores = {}
    if with_intent := [outcome.intent_is_right for outcome in outcomes if outcome.gold.intent is not None]:
        scores["intent"] = fmean(with_intent)
    if spans := sum(len(outcome.gold.spans) + len(outcome.found.spans) for outcome in outcomes):
        scores["slot_f1"] = 2 * sum(len(outcome.gold.spans & outcome.found.spans) for outcome in outcomes) / spans
    if outcomes:
        scores["sentence"] = fmean(outcome.is_right for outcome in outcomes)
    return {name: round(100 * value, 2) for name, value in scores.items()}
