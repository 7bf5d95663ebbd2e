"""From the graph's attention to a reply's explanation."""

from collections.abc import Sequence

import numpy as np

from slotlight.bundle.labels import Labels
from slotlight.network.graph import INTENT_ATTENTION, SLOT_ATTENTION, Outputs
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
        slots = []
        for label, first, last, _ in spans:
            rows = outputs[SLOT_ATTENTION][self._type_of_label[label], first:last]
            slots.append((rows[0] if last - first == 1 else np.add.reduce(rows) / (last - first)).tolist())
        if not everything:
            return Explanation(intents, slots)
        matrices = outputs[SLOT_ATTENTION].tolist() if SLOT_ATTENTION in outputs else []
        return Explanation(intents, slots, dict(zip(self._slot_types, matrices, strict=False)))
