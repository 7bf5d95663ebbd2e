"""What the model sees in one epoch: varied examples, nonsense to reject, hidden words and made-up lexicon entries."""

import random
from collections.abc import Sequence

import numpy as np

from slotlight import Parser
from slotlight.errors import InputError
from slotlight.lists.lexicon import Lexicon, Match
from slotlight.lists.slot_types import SlotType
from slotlight.network import graph
from slotlight.text.features import PIECE_COLUMNS, SHAPE_COLUMN, WORD_COLUMN
from slotlight.text.words import find_words, normal_words
from slotlight_training.config import Config
from slotlight_training.data.dataset import Example
from slotlight_training.evaluation.frames import word_spans
from slotlight_training.models.pretrained import unknown_piece
from slotlight_training.sampling.augment import Augmenter
from slotlight_training.sampling.batches import REJECT, Batcher, Item

NONSENSE_SHARE = 0.04
HIDE_RATE = 0.06
REHEARSAL_RATE = 0.1
UNLISTED_RATE = 0.15


class EpochMaker:
    def __init__(
        self,
        batcher: Batcher,
        examples: Sequence[Example],
        slot_types: Sequence[SlotType],
        config: Config,
        teachers: Sequence[Parser],
    ) -> None:
        self._batcher, self._augments, self._teachers = batcher, config.augment, teachers
        featuriser = batcher.featuriser
        vocabulary: list[str] = []
        self._unknown = 0
        if tokenizer := featuriser.tokenizer:
            pieces = tokenizer.decode_batch([[piece] for piece in range(tokenizer.get_vocab_size())])
            vocabulary = [word for word in map(str.strip, pieces) if word.isalpha() and normal_words(word) == [word]]
            self._unknown = featuriser.first_piece + (unknown_piece(tokenizer) or 0)
        self._augmenter = Augmenter(examples, slot_types, str(config.language), vocabulary)
        values: dict[str, dict[str, list[str]]] = {}
        for example in examples:
            for slot in example.slots:
                values.setdefault(slot.name, {})[example.text[slot.start : slot.end]] = []
        self._seen_values = Lexicon(SlotType(name, listed) for name, listed in values.items())
        ids = np.concatenate([batcher.item(example).rows[:, WORD_COLUMN] for example in examples])
        # A word that is rare in training stands in for those that never occur there.
        self._forget_rate = 0.4 / (0.4 + np.bincount(ids, minlength=featuriser.first_piece))

    def items(self, examples: Sequence[Example], rng: random.Random) -> list[Item]:
        noise = np.random.default_rng(rng.getrandbits(32))
        items = (
            self.nonsense(max(8, round(NONSENSE_SHARE * len(examples))), rng) if self._batcher.labels.intents else []
        )
        for example in examples:
            item = self._varied(example, rng) if self._augments else self._taught(example, None)
            rows = item.rows
            rows[noise.random(len(rows)) < self._forget_rate[rows[:, WORD_COLUMN]], WORD_COLUMN] = 0
            hidden = noise.random(len(rows)) < HIDE_RATE
            rows[hidden, :SHAPE_COLUMN] = 0
            rows[hidden, PIECE_COLUMNS.start] = self._unknown
            items.append(item)
        return items

    def nonsense(self, count: int, rng: random.Random) -> list[Item]:
        items = (self._batcher.item(self._augmenter.nonsense(rng)) for _ in range(count))
        return [item for item in items if len(item.rows)]

    def _varied(self, example: Example, rng: random.Random) -> Item:
        rehearses = bool(example.slots) and rng.random() < REHEARSAL_RATE
        varied = self._augmenter.vary(example, rng, strange_values=rehearses)
        # Sometimes no match is shown, so that values outside the lexicon are still found.
        matches = self._rehearsed(varied, rng) if rehearses else [] if rng.random() < UNLISTED_RATE else None
        try:
            item = self._taught(varied, matches, teach=not rehearses)
            self._batcher.featuriser.inputs(item.rows)
        except InputError:  # grown past the encoder's positions
            return self._taught(example, None)
        return item if len(item.rows) else self._taught(example, None)

    def _rehearsed(self, example: Example, rng: random.Random) -> list[Match]:
        """Matches as if the slots' values were listed, false ones included. This is what lets a value that is
        added at export be found, though its slot type had no list in training."""
        words = find_words(example.text)
        true = [(label.name, start, end) for label, start, end in word_spans(example, words)]
        chance = [match for match in self._seen_values.find(words) if rng.random() < 0.3]
        listed = self._batcher.featuriser.lexicon.find(words)
        return list(dict.fromkeys([match for match in true if rng.random() < 0.85] + listed + chance))

    def _taught(self, example: Example, matches: list[Match] | None, *, teach: bool = True) -> Item:
        item = self._batcher.item(example, matches)
        if self._teachers and teach and item.intent != REJECT and len(item.rows):
            answers = [teacher.network.run(find_words(example.text)) for teacher in self._teachers]
            if graph.INTENTS in answers[0]:
                item.taught_intents = np.mean([np.log(answer[graph.INTENTS] + 1e-12) for answer in answers], axis=0)
            if graph.EMISSIONS in answers[0]:
                item.taught_emissions = np.mean([answer[graph.EMISSIONS] for answer in answers], axis=0)
        return item
