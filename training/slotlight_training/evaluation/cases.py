"""Each example beside the model's answer, and what a caller who trusts that answer would do."""

import re
from collections.abc import Collection, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from slotlight import Parser, Result
from slotlight.decision import warrant
from slotlight.errors import InputError
from slotlight_training.data.dataset import Example
from slotlight_training.data.faults import refuse_examples
from slotlight_training.evaluation.frames import Outcome, outcome_of

_JOINER = re.compile(r"[+#]")  # in Rasa's multi-intents, and in ATIS's

type Verdict = Literal["right", "wrong_action", "needless_rejection"]


class Case(Struct, frozen=True):
    """`accepted_up_to` is the highest threshold that lets the utterance through, or None if no threshold decides it.

    `implies_right` is None in data that has no implied values.
    """

    example: Example
    result: Result
    outcome: Outcome
    is_rejected: bool
    accepted_up_to: float | None
    implies_right: bool | None

    @property
    def verdict(self) -> Verdict:
        return self._verdict(self.is_rejected)

    @property
    def is_right(self) -> bool:
        return self.verdict == "right"

    def verdict_at(self, threshold: float) -> Verdict:
        return self.verdict if self.accepted_up_to is None else self._verdict(self.accepted_up_to < threshold)

    def _verdict(self, is_rejected: bool) -> Verdict:
        if is_rejected:
            return "needless_rejection" if self.outcome.in_scope else "right"
        is_right = self.outcome.in_scope and self.outcome.is_right and self.implies_right is not False
        return "right" if is_right else "wrong_action"


def run_cases(parser: Parser, examples: Sequence[Example]) -> list[Case]:
    # A list or a built-in type finds its values with no labelled example, and then nothing says if it was right.
    scored = {*parser.manifest.labels.slot_types, *(span.name for example in examples for span in example.slots)}
    has_implied = any(example.implied for example in examples)
    cases, faults = [], []
    for example in examples:
        try:
            cases.append(_case(parser, example, scored, has_implied))
        except InputError as error:
            faults.append(f"{example.origin}: {error}")
    refuse_examples(faults)
    return cases


def expected_of(example: Example, parser: Parser) -> list[str]:
    """Asking for a slot that the model lacks is its mistake, and no fault of the data."""
    return [slot for slot in example.expect if slot in parser.slot_types]


def _case(parser: Parser, example: Example, scored: Collection[str], has_implied: bool) -> Case:
    result = parser.parse(example.text, explain="none", top_k=1, expect=expected_of(example, parser))
    result = replace(result, slots=tuple(slot for slot in result.slots if slot.name in scored))
    outcome, is_rejected, up_to = outcome_of(example, result), result.intent is None, None
    if not parser.manifest.labels.intents:  # all that a tagger can do about a stray utterance is to find no slot
        is_rejected = not (outcome.in_scope or result.slots)
    elif parts := _intents_of_parts(example, result):
        outcome, is_rejected = replace(outcome, found=replace(outcome.found, intent=parts)), False
        result = replace(result, implied={name: value for part in result.parts for name, value in part.implied.items()})
    elif result.ranking and result.rejection in (None, "out_of_scope", "unsure"):
        up_to = warrant(result.scope or 0, result.ranking[0].confidence)
        up_to = None if is_rejected and up_to >= parser.threshold else up_to  # the rejection had another cause
    return Case(
        example, result, outcome, is_rejected, up_to, result.implied == example.implied if has_implied else None
    )


def _intents_of_parts(example: Example, result: Result) -> str | None:
    """Of an example labelled `a+b`, a caller acts on each part, if none is rejected."""
    wanted, found = _JOINER.split(example.intent or ""), [part.intent.name for part in result.parts if part.intent]
    if len(wanted) < 2 or not found or len(found) < len(result.parts):
        return None
    return example.intent if set(found) == set(wanted) else "+".join(found)
