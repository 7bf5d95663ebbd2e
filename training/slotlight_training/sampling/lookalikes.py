"""Sentences to reject that start as the user's own do, so that "when is my" is no sign of being in scope."""

import random
from collections import defaultdict
from collections.abc import Sequence

from slotlight.text.words import normal_words
from slotlight_training.data.dataset import OUT_OF_SCOPE, Example

COMMON_SHARE = 0.2  # of the intents: a word that so many use says nothing of any
MAX_TAIL = 6  # words


class Lookalikes:
    def __init__(self, examples: Sequence[Example], background: Sequence[str]) -> None:
        used_by: dict[str, set[str | None]] = defaultdict(set)
        for example in examples:
            for word in normal_words(example.text):
                used_by[word].add(example.intent)
        enough = max(3, COMMON_SHARE * len({example.intent for example in examples}))
        self._common = {word for word, intents in used_by.items() if len(intents) >= enough}
        self._tails: dict[str, list[list[str]]] = defaultdict(list)  # by the word before them
        for words in map(normal_words, background):
            for at in range(max(1, len(words) - MAX_TAIL), len(words)):
                if words[at] not in self._common and not all(word in used_by for word in words[at:]):
                    self._tails[words[at - 1]].append(words[at:])

    def of(self, example: Example, rng: random.Random) -> Example | None:
        """The example's opening words, going on as a background sentence does after the last of them."""
        words = normal_words(example.text)
        opening = next((at for at, word in enumerate(words) if word not in self._common), len(words))
        if not opening or not (tails := self._tails.get(words[opening - 1])):
            return None
        return Example(" ".join([*words[:opening], *rng.choice(tails)]), OUT_OF_SCOPE)
