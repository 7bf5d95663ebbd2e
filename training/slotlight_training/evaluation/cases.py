"""Each example beside the model's answer, and what a caller who trusts that answer would do."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from slotlight import Parser, Result
from slotlight.decision import warrant
from slotlight.errors import InputError
from slotlight_training.data.dataset import Example
from slotlight_training.data.faults import refuse_examples
from slotlight_training.evaluation.frames import Outcome, outcome_of

type Verdict = Literal["right", "wrong_action", "needless_rejection"]


class Case(Struct, frozen=True):
    """`accepted_up_to` is the highest threshold that lets the utterance through, or None if no threshold decides it."""

    example: Example
    result: Result
    outcome: Outcome
    is_rejected: bool
    accepted_up_to: float | None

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
        return "right" if self.outcome.in_scope and self.outcome.is_right else "wrong_action"


def run_cases(parser: Parser, examples: Sequence[Example]) -> list[Case]:
    cases, faults = [], []
    for example in examples:
        try:
            cases.append(_case(parser, example))
        except InputError as error:
            faults.append(f"{example.origin}: {error}")
    refuse_examples(faults)
    return cases


def _case(parser: Parser, example: Example) -> Case:
    result = parser.parse(example.text, explain="none", top_k=1)
    outcome = outcome_of(example, result)
    if not parser.manifest.labels.intents:  # all that a tagger can do about a stray utterance is to find no slot
        return Case(example, result, outcome, not (outcome.in_scope or result.slots), None)
    is_rejected = result.intent is None
    up_to = warrant(result.scope or 0, result.ranking[0].confidence) if result.ranking else None
    has_other_cause = is_rejected and up_to is not None and up_to >= parser.threshold
    is_fixed = has_other_cause or result.rejection not in (None, "out_of_scope", "unsure")
    return Case(example, result, outcome, is_rejected, None if is_fixed else up_to)
