"""Ranking the intents, and deciding whether to act on the best."""

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from slotlight.bundle.labels import Labels
from slotlight.network.graph import INTENTS, SCOPE, Outputs
from slotlight.options import Options
from slotlight.results import Intent


class Decision(Struct, frozen=True, gc=False):
    intent: Intent | None = None
    ranking: tuple[Intent, ...] = ()


class Decider:
    def __init__(self, labels: Labels, threshold: float) -> None:
        self.threshold = threshold
        self._names = labels.intents
        self._numbers = {name: number for number, name in enumerate(labels.intents)}

    def decide(self, outputs: Outputs, options: Options) -> Decision:
        if not self._names:
            return Decision()
        probabilities, scopes = outputs[INTENTS], outputs[SCOPE]
        confidence, names = probabilities.item, self._names
        if options.intents is None:
            ranked: list[int] = probabilities.argsort()[: -options.top_k - 1 : -1].tolist()
            scope = scopes.item(scopes.argmax()) if scopes.ndim else scopes.item()
        else:
            allowed = sorted({self._numbers[name] for name in options.intents})
            ranked = sorted(allowed, key=confidence, reverse=True)[: options.top_k]
            scope = _scope_among(allowed, scopes, probabilities)
        ranking = tuple([Intent(names[number], confidence(number)) for number in ranked])
        return Decision(ranking[0] if scope >= self.threshold else None, ranking)


def _scope_among(allowed: list[int], scopes: NDArray[np.float32], probabilities: NDArray[np.float32]) -> float:
    if scopes.ndim:
        return float(scopes[allowed].max())
    # A graph of format 1 does not say how like any but the likeliest intent the utterance is.
    return scopes.item() if probabilities.argmax() in allowed else 0
