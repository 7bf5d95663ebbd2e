"""Examples as numbers, and numbers as padded batches."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray

from slotlight.bundle.archive import MAX_TAGS
from slotlight.bundle.labels import Labels
from slotlight.lists.lexicon import Match
from slotlight.text.features import Featuriser, Ids
from slotlight.text.hints import hints_of
from slotlight.text.tags import Span, tags_of
from slotlight.text.words import Words, find_words
from slotlight.values.finder import Finder
from slotlight_training.data.dataset import OUT_OF_SCOPE, Example
from slotlight_training.evaluation.frames import word_spans
from slotlight_training.models.scores import Inputs
from slotlight_training.sampling.sentences import REJECT, UNLABELLED, Sentence, Word

UNKNOWN = -1  # a word's tag or mark


@dataclass
class Item:
    """What is None is not known, and is not taught."""

    rows: Ids
    intent: int
    tags: NDArray[np.int64] | None = None
    marks: NDArray[np.int64] | None = None
    spans: list[Span[int]] | None = None  # of an example as it was written, whose attention may be taught
    implied: tuple[int, ...] = ()  # known with the intent
    taught_intents: NDArray[np.float32] | None = None  # the teachers' log-probabilities [I]
    taught_emissions: NDArray[np.float32] | None = None  # [T, K]


class Batcher:
    def __init__(self, featuriser: Featuriser, finder: Finder, labels: Labels, device: torch.device) -> None:
        self._finder = finder
        self.featuriser, self.labels, self.device = featuriser, labels, device
        self._intents: dict[str | None, int] = {name: index for index, name in enumerate(labels.intents)}
        self._intents[OUT_OF_SCOPE] = REJECT
        self._slots = {label: index for index, label in enumerate(labels.slots)}

    def spans(self, example: Example, words: Words) -> list[Span[int]]:
        return [(self._slots[label], a, b) for label, a, b in word_spans(example, words) if label in self._slots]

    def sentence(self, example: Example) -> Sentence:
        words = find_words(example.text)
        tags = tags_of(self.spans(example, words), len(words), range(MAX_TAGS))
        intent = self._intents.get(example.intent, UNLABELLED)
        return Sentence(
            list(map(Word, words.written, tags, strict=True)), intent, self._implied(example), example.expect
        )

    def item(self, example: Example, matches: list[Match] | None = None) -> Item:
        words, intent = find_words(example.text), self._intents.get(example.intent, UNLABELLED)
        rows = self.rows(words, matches, example.expect)
        if intent == REJECT:
            return Item(rows, intent)
        spans = self.spans(example, words)
        tags = np.array(tags_of(spans, len(rows), range(MAX_TAGS)), np.int64)
        return Item(rows, intent, tags, np.zeros_like(tags), spans, self._implied(example))

    def spoken_item(self, sentence: Sentence) -> Item:
        tags, marks = np.array([word[1:] for word in sentence.words], np.int64).T
        rows = self.rows(sentence.spelled(), None, sentence.expect)
        return Item(rows, sentence.intent, tags, marks, implied=sentence.implied)

    def rows(self, words: Words, matches: list[Match] | None = None, expect: Sequence[str] = ()) -> Ids:
        return self.featuriser.rows(words, matches, hints_of(self._finder.find(words).kinds, expect, len(words)))

    def _implied(self, example: Example) -> tuple[int, ...]:
        labels = enumerate(self.labels.implied) if example.implied else ()
        return tuple(n for n, label in labels if example.implied.get(label.name) == label.value)

    def inputs(self, sentences: Sequence[Ids]) -> Inputs:
        singles = [self.featuriser.inputs(rows) for rows in sentences]
        padded = {
            name: self.pad([single[name] for single in singles], -1 if name == "pieces" else 0).long()
            for name in singles[0]
        }
        positions = torch.arange(padded["words"].size(1), device=self.device)[None]
        return Inputs(**padded, positions=positions, mask=self.pad([np.ones(len(rows), bool) for rows in sentences]))

    def pad(self, arrays: Sequence[NDArray[np.generic]], value: int = 0) -> torch.Tensor:
        """Stack arrays that differ along their first axis."""
        stacked = np.full((len(arrays), max(map(len, arrays)), *arrays[0].shape[1:]), value, arrays[0].dtype)
        for row, array in zip(stacked, arrays, strict=True):
            row[: len(array)] = array
        return torch.from_numpy(stacked).to(self.device)


def shuffled_batches(items: Sequence[Item], size: int, rng: random.Random) -> list[list[Item]]:
    """Lengths are roughly equal in a batch: equal ones would often share an intent, and unequal ones need padding."""
    ordered = sorted(items, key=lambda item: len(item.rows) * rng.uniform(0.8, 1.2) + rng.random())
    batches = [rng.sample(part, len(part)) for at in range(0, len(ordered), size) if (part := ordered[at : at + size])]
    rng.shuffle(batches)
    return batches
