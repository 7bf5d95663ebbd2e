"""Ranking the intents, and deciding whether to act on the best."""

import math
from copy import copy

from msgspec import Struct

from slotlight.bundle.labels import Labels
from slotlight.network.graph import IMPLIED, INTENTS, SCOPE, Outputs
from slotlight.options import Options
from slotlight.results import ImpliedValue, Intent, Rejection


class Decision(Struct, frozen=True, gc=False):
    ranking: tuple[Intent, ...] = ()
    scope: float | None = None
    rejection: Rejection | None = None

    @property
    def intent(self) -> Intent | None:
        return self.ranking[0] if self.ranking and self.rejection is None else None


def warrant(scope: float, confidence: float) -> float:
    """What must reach the threshold for an intent to be acted on."""
    return scope * math.sqrt(confidence)


class Decider:
    def __init__(self, labels: Labels, threshold: float) -> None:
        self.threshold = threshold
        self._names, self._implied = labels.intents, labels.implied
        self._negative = labels.negative
        self._numbers = {name: number for number, name in enumerate(labels.intents)}
        self.without_words = Decision((), 0.0, "empty") if labels.intents else Decision()

    def decide(self, outputs: Outputs, options: Options, is_negated: bool) -> Decision:
        if not self._names:
            return self.without_words
        probabilities = outputs[INTENTS]
        confidence, names = probabilities.item, self._names
        if options.intents is None:
            ranked: list[int] = probabilities.argsort()[: -options.top_k - 1 : -1].tolist()
        else:
            allowed = sorted({self._numbers[name] for name in options.intents})
            ranked = sorted(allowed, key=confidence, reverse=True)[: options.top_k]
        ranking = tuple([Intent(names[number], confidence(number)) for number in ranked])
        scope = min(1.0, _scope_of(ranked[0], outputs))
        if is_negated and ranking[0].name not in self._negative:
            return Decision(ranking, scope, "negated")
        if warrant(scope, ranking[0].confidence) >= self.threshold:
            return Decision(ranking, scope)
        return Decision(ranking, scope, "out_of_scope" if scope < self.threshold else "unsure")

    def implied(self, outputs: Outputs, decision: Decision) -> dict[str, ImpliedValue]:
        """For each slot, the likeliest value that is more likely than not, of those that the best intent can have."""
        if not self._implied:
            return {}
        logits, intent = outputs[IMPLIED], decision.ranking[0].name
        likely = (self._implied[n] for n in sorted((logits > 0).nonzero()[0].tolist(), key=logits.item))
        return {label.name: copy(label.value) for label in likely if intent in label.intents}


def _scope_of(intent: int, outputs: Outputs) -> float:
    if outputs[SCOPE].ndim:
        return outputs[SCOPE].item(intent)
    # A graph of format 1 gives the likeliest intent's warrant, and nothing of the others'.
    confidence = outputs[INTENTS].item(intent)
    return outputs[SCOPE].item() / math.sqrt(confidence) if confidence == outputs[INTENTS].max() > 0 else 0.0
