"""From the graph's attention to a reply's explanation."""

from collections.abc import Sequence
from typing import cast

import numpy as np

from slotlight.bundle.labels import Labels
from slotlight.network.graph import INTENT_ATTENTION, SLOT_ATTENTION, TYPE_WEIGHTS, WORD_ATTENTION, Outputs
from slotlight.results import Explain, Explanation, Intent
from slotlight.text.tags import ScoredSpan


class Explainer:
    def __init__(self, labels: Labels) -> None:
        self._intents = {name: number for number, name in enumerate(labels.intents)}
        self._slot_types, self._type_of_label = labels.slot_types, labels.type_of_label

    def explain(
        self, outputs: Outputs, ranking: Sequence[Intent], spans: Sequence[ScoredSpan], explain: Explain
    ) -> Explanation:
        """`outputs` is empty for a text with no word."""
        everything = explain == "all"
        names = self._intents if everything and outputs else [intent.name for intent in ranking]
        intents = {name: outputs[INTENT_ATTENTION][self._intents[name]].tolist() for name in names}
        slots = [_of_span(outputs, self._type_of_label[label], first, last) for label, first, last, _ in spans]
        if not everything:
            return Explanation(intents, slots)
        return Explanation(intents, slots, dict(zip(self._slot_types, _of_every_type(outputs), strict=False)))


def _of_span(outputs: Outputs, slot_type: int, first: int, last: int) -> list[float]:
    """The type's attention, averaged over the span's words."""
    if SLOT_ATTENTION in outputs:
        mean = outputs[SLOT_ATTENTION][slot_type, first:last].mean(0)
    else:
        rows, weights = outputs[WORD_ATTENTION][first:last], outputs[TYPE_WEIGHTS][:, slot_type]
        mean = (1 / (last - first) / rows.dot(weights)).dot(rows) * weights
    return cast("list[float]", mean.tolist())


def _of_every_type(outputs: Outputs) -> list[list[list[float]]]:
    matrices = outputs.get(SLOT_ATTENTION, np.empty(0))
    if WORD_ATTENTION in outputs:
        matrices = outputs[WORD_ATTENTION] * outputs[TYPE_WEIGHTS].T[:, None]
        matrices /= matrices.sum(-1, keepdims=True)
    return cast("list[list[list[float]]]", matrices.tolist())
