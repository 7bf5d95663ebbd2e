"""Every mistake, in the form that report.js reads."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from msgspec import Struct

from slotlight import Parser
from slotlight.options import MAX_TOP_K
from slotlight_training.data.dataset import Implied
from slotlight_training.evaluation.cases import Case, Verdict, expected_of
from slotlight_training.evaluation.frames import Frame

# The class that was labelled and the class that was found. None is a rejection, or no slot in that place.
# The same class twice is a slot with the wrong words, or an intent with the wrong implied values.
type Confusion = tuple[Literal["intent", "slot"], str | None, str | None]


class Reading(Struct, array_like=True):
    """An intent, the slots by name and offsets in code points, and each implied value as "name = value"."""

    intent: str | None
    slots: list[tuple[str, int, int]]
    implied: list[str]


class Mistake(Struct, omit_defaults=True):
    """`notes` say how it was asked and heard. `attention` has a caption and each word's percent, per heat map."""

    text: str
    where: str
    verdict: Verdict
    label: Reading
    answer: Reading
    confidence: float | None
    confusions: list[Confusion]
    rejection: str | None
    notes: list[str]
    words: list[str] = []
    attention: list[tuple[str, list[int]]] = []


def mistakes_of(cases: Sequence[Case], parser: Parser | None) -> list[Mistake]:
    wrong = sorted((case for case in cases if not case.is_right), key=_severity, reverse=True)
    return [_mistake(case, parser) for case in wrong]


def _severity(case: Case) -> tuple[bool, bool, float]:
    """An action is worse than a rejection, a wrong intent than a wrong slot, and confidence than hesitation."""
    result, has_wrong_intent = case.result, not case.outcome.intent_is_right
    doubted = result.ranking if has_wrong_intent or case.is_rejected else result.slots
    return not case.is_rejected, has_wrong_intent, min((each.confidence for each in doubted), default=0)


def _mistake(case: Case, parser: Parser | None) -> Mistake:
    result = case.result

    def reading(frame: Frame, implied: Implied) -> Reading:
        spans = sorted(frame.spans, key=lambda span: span[1])
        slots = [(str(label), result.tokens[first].start, result.tokens[last - 1].end) for label, first, last in spans]
        shown = [] if case.implies_right is None else [f"{name} = {implied[name]}" for name in sorted(implied)]
        return Reading(frame.intent, slots, shown)

    mistake = Mistake(
        result.text,
        Path(case.example.origin).name,
        case.verdict,
        reading(case.outcome.gold, case.example.implied),
        reading(case.outcome.found, result.implied),
        round(result.ranking[0].confidence, 2) if result.ranking else None,
        list(dict.fromkeys(_confusions(case))),
        result.rejection if case.is_rejected else None,
        list(_notes(case)),
    )
    if parser and parser.explains:
        mistake.words = [token.text for token in result.tokens]
        mistake.attention = [(name, [round(100 * each) for each in row]) for name, row in _attention(case, parser)]
    return mistake


def _notes(case: Case) -> Iterator[str]:
    result = case.result
    if case.example.expect:
        yield f"expecting {', '.join(case.example.expect)}"
    if result.scope is not None:
        yield f"scope {result.scope:.2f}"
    for part in result.parts:
        yield f"part “{result.text[part.start : part.end]}”: {part.intent.name if part.intent else part.rejection}"


def _confusions(case: Case) -> Iterator[Confusion]:
    gold, found = case.outcome.gold, case.outcome.found
    if not case.outcome.intent_is_right:
        yield "intent", gold.intent, found.intent
    if case.is_rejected:
        yield "intent", gold.intent, None
    elif case.outcome.intent_is_right and case.implies_right is False:
        yield "intent", gold.intent, gold.intent
    if case.outcome.in_scope:
        missed, extra = (sorted(spans, key=str) for spans in (gold.spans - found.spans, found.spans - gold.spans))
        pairs = [(one, other) for one in missed for other in extra if one[1] < other[2] and other[1] < one[2]]
        paired = {span for pair in pairs for span in pair}
        yield from (("slot", str(one[0]), str(other[0])) for one, other in pairs)
        yield from (("slot", str(span[0]), None) for span in missed if span not in paired)
        yield from (("slot", None, str(span[0])) for span in extra if span not in paired)


def _attention(case: Case, parser: Parser) -> Iterator[tuple[str, Sequence[float]]]:
    result = parser.parse(case.example.text, top_k=MAX_TOP_K, expect=expected_of(case.example, parser))
    assert result.explanation is not None
    for rank, intent in enumerate(result.ranking):
        if rank == 0 or intent.name == case.example.intent:
            yield f"{intent.name} {intent.confidence:.0%}", result.explanation.intents[intent.name]
    for slot, weights in zip(result.slots, result.explanation.slots, strict=False):
        yield f"{slot.name} = {slot.text}", weights
