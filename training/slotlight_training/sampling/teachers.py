"""What other models make of a text, for a student to learn."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from slotlight import Parser, SlotlightError
from slotlight.bundle.labels import Labels
from slotlight.errors import InputError
from slotlight.network import graph
from slotlight.text.words import find_words
from slotlight_training.sampling.batches import Batcher, Item
from slotlight_training.sampling.sentences import REJECT, UNLABELLED

REMEMBERED = 50_000
# Most of a stranger's sentences that are within this factor of the threshold are foreign, and the hardest to tell.
BARELY = 1.7

type Taught = NDArray[np.float32] | None


class Teachers:
    def __init__(self, bundles: Sequence[str], labels: Labels) -> None:
        self._parsers = [Parser.load(path) for path in bundles]
        self._answers = lru_cache(REMEMBERED)(self._ask)  # many examples come through an epoch unvaried
        for path, parser in zip(bundles, self._parsers, strict=True):
            if (parser.manifest.labels.intents, parser.manifest.labels.slots) != (labels.intents, labels.slots):
                raise SlotlightError(f"{path} has other intents or slots than this data.\n  fix: train it on the same")

    def teach(self, item: Item, text: str, expect: tuple[str, ...] = ()) -> Item:
        """Give the item the teachers' mean answers."""
        if self._parsers:
            item.taught_intents, item.taught_emissions = self._answers(text, expect)
        return item

    def _ask(self, text: str, expect: tuple[str, ...]) -> tuple[Taught, Taught]:
        answers = [parser.read(find_words(text), expect)[1] for parser in self._parsers]
        intents = [np.log(answer[graph.INTENTS] + 1e-12) for answer in answers if graph.INTENTS in answer]
        emissions = [answer[graph.EMISSIONS] for answer in answers if graph.EMISSIONS in answer]
        return np.mean(intents, axis=0) if intents else None, np.mean(emissions, axis=0) if emissions else None

    def label(self, files: Sequence[str], batcher: Batcher) -> list[Item]:
        """An item for each line of the files that the first teacher takes for one request, or for none."""
        items = []
        for text in (line for file in files for line in Path(file).read_text(encoding="utf-8-sig").splitlines()):
            try:
                result = self._parsers[0].parse(text, explain="none")
                rows = batcher.rows(find_words(text))
                batcher.featuriser.inputs(rows)
            except InputError:  # too long for the teacher or the student
                continue
            if result.rejection == "out_of_scope":
                items.append(Item(rows, REJECT))
            elif result.tokens and result.rejection in (None, "unsure"):
                is_foreign = result.scope is not None and result.scope < BARELY * self._parsers[0].threshold
                items.append(self.teach(Item(rows, REJECT if is_foreign else UNLABELLED), text))
        return items
