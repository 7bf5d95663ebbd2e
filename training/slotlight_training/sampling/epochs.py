"""What the model sees in one epoch: the examples, varied and as people say them, and sentences to reject."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

import numpy as np

from slotlight.errors import InputError
from slotlight.lists.lexicon import Lexicon, Match
from slotlight.lists.slot_types import SlotType
from slotlight.speech.marks import Mark
from slotlight.text.features import MATCH_COLUMN, PIECE_COLUMNS, SHAPE_COLUMN, WORD_COLUMN
from slotlight.text.normal import base_language
from slotlight.text.words import find_words, normal_words
from slotlight_training.data.dataset import OUT_OF_SCOPE, Example
from slotlight_training.evaluation.frames import word_spans
from slotlight_training.models.pretrained import unknown_piece
from slotlight_training.run import Record
from slotlight_training.sampling.answers import Answers
from slotlight_training.sampling.augment import Augmenter
from slotlight_training.sampling.batches import UNKNOWN, Batcher, Item
from slotlight_training.sampling.lookalikes import Lookalikes
from slotlight_training.sampling.sentences import REJECT, Sentence
from slotlight_training.sampling.slips import Slips
from slotlight_training.sampling.speech import Speech
from slotlight_training.sampling.teachers import Teachers
from slotlight_training.sampling.wordings import wordings_of

# Shares of the number of examples, and the least number of each in an epoch.
NONSENSE_SHARE, LOOKALIKE_SHARE, BACKGROUND_SHARE, JOINED_SHARE = 0.02, 0.1, 0.1, 0.08
ANSWER_SHARE = 0.06
SPOKEN_SHARE = 0.25  # these take the place of the examples that they are made from
AT_LEAST = 8
# The kinds of speech, by how often each is drawn.
KINDS = {
    Speech.negated: 5,
    Speech.affirmed: 4,
    Speech.complained_of: 1,
    Speech.civil: 1.5,
    Speech.hesitant: 2.5,
    Speech.stuttered: 2,
    Speech.corrected: 5,
}
HIDE_RATE = 0.05  # of words
SLIP_RATE = 0.04
REHEARSAL_RATE = 0.1  # of examples
UNLISTED_RATE = 0.15
STRANGE_ANSWER_RATE = 0.5


class EpochMaker:
    def __init__(
        self,
        batcher: Batcher,
        examples: Sequence[Example],
        background: Sequence[str],
        record: Record,
        teachers: Teachers,
    ) -> None:
        self._batcher, self._augments, self._teachers = batcher, record.config.augment, teachers
        featuriser, language = batcher.featuriser, base_language(str(record.config.language))
        vocabulary: list[str] = []
        self._unknown = 0
        if tokenizer := featuriser.tokenizer:
            pieces = tokenizer.decode_batch([[piece] for piece in range(tokenizer.get_vocab_size())])
            vocabulary = [word for word in map(str.strip, pieces) if word.isalpha() and normal_words(word) == [word]]
            self._unknown = featuriser.first_piece + (unknown_piece(tokenizer) or 0)
        self._augmenter = Augmenter(examples, record.lexicon, language, vocabulary)
        values: dict[str, dict[str, list[str]]] = {}
        for example in examples:
            for slot in example.slots:
                values.setdefault(slot.name, {})[example.text[slot.start : slot.end]] = []
        self._seen_values = Lexicon(SlotType(name, listed) for name, listed in values.items())
        wordings = wordings_of(language)
        self._marked_words = set(wordings.vocabulary())
        texts = [*(example.text for example in examples), *[" ".join(self._marked_words)] * AT_LEAST]
        ids = np.concatenate([featuriser.rows(find_words(text), [])[:, WORD_COLUMN] for text in texts])
        # A word that is rare in training stands in for those that never occur there.
        self._forget_rate = 0.4 / (0.4 + np.bincount(ids, minlength=featuriser.first_piece))

        own = {word for example in examples for word in normal_words(example.text)}
        self._slips, self._speech = Slips(vocabulary, own), None
        self._background = [Example(text, OUT_OF_SCOPE) for text in background]
        self._lookalikes = Lookalikes(examples, background)
        sentences = [each for each in map(batcher.sentence, examples) if each.intent != REJECT]
        self._answers = Answers(sentences, record.labels, wordings) if record.labels.takes_expect else None
        if record.shape.has_guard:
            self._speech = Speech(sentences, record.labels.intents, wordings, language)
            self._foreign = list(filter(self._speech.is_foreign_request, map(batcher.sentence, self._background)))

    def items(self, examples: Sequence[Example], rng: random.Random) -> list[Item]:
        noise, items = np.random.default_rng(rng.getrandbits(32)), list[Item]()
        if (answers := self._answers) is not None:
            bare = _drawn(partial(self._answer, answers, examples, rng), ANSWER_SHARE * len(examples), 3 * AT_LEAST)
            items += filter(self._fits, map(self._batcher.spoken_item, bare))
            examples = [answers.in_dialogue(example, rng) for example in examples]
        if self._speech is not None:
            spoken, examples = self._spoken(self._speech, examples, rng)
            items += spoken
        items += [self._varied(example, rng) if self._augments else self._taught(example, None) for example in examples]
        for item in items:
            rows = item.rows
            rows[noise.random(len(rows)) < self._forget_rate[rows[:, WORD_COLUMN]], WORD_COLUMN] = 0
            hidden = (noise.random(len(rows)) < HIDE_RATE) & (item.marks is None or item.marks == 0)
            rows[hidden, :SHAPE_COLUMN] = 0
            rows[hidden, PIECE_COLUMNS.start] = self._unknown
        return items + self.to_reject(examples, len(items), rng)

    def to_reject(self, examples: Sequence[Example], count: int, rng: random.Random) -> list[Item]:
        """What goes with an epoch of `count` examples."""
        if not self._batcher.labels.intents:
            return []
        texts = list(_drawn(lambda: self._augmenter.nonsense(rng), NONSENSE_SHARE * count))
        if self._background:
            texts += _drawn(lambda: rng.choice(self._background), BACKGROUND_SHARE * count)
            texts += _drawn(lambda: self._lookalikes.of(rng.choice(examples), rng), LOOKALIKE_SHARE * count)
        return list(filter(self._fits, map(self._foreign_item, texts)))

    def _foreign_item(self, example: Example) -> Item:
        """Its words show that one which the examples lack is not for that a filler. The wordings' own might be."""
        marks = [UNKNOWN if word in self._marked_words else Mark.KEEP for word in normal_words(example.text)]
        return replace(self._batcher.item(example), marks=np.array(marks, np.int64))

    def _answer(self, answers: Answers, examples: Sequence[Example], rng: random.Random) -> Sentence | None:
        varied = self._augmenter.vary(rng.choice(examples), rng, strange_values=rng.random() < STRANGE_ANSWER_RATE)
        return answers.bare(self._batcher.sentence(varied), rng)

    def _spoken(
        self, speech: Speech, examples: Sequence[Example], rng: random.Random
    ) -> tuple[list[Item], list[Example]]:
        """Items of speech, and the examples that none of them took the place of."""
        taken: set[int] = set()

        def any_sentence() -> tuple[int, Sentence]:
            example = examples[number := rng.randrange(len(examples))]
            return number, self._batcher.sentence(self._augmenter.vary(example, rng) if self._augments else example)

        def said(kind: Callable[[Speech, Sentence, random.Random], Sentence | None]) -> Sentence | None:
            number, sentence = any_sentence()
            variant = kind(speech, sentence, rng) if sentence.intent != REJECT and sentence.words else None
            if variant and len(taken) < SPOKEN_SHARE * len(examples):
                taken.add(number)
            return variant

        share = SPOKEN_SHARE * len(examples) / sum(KINDS.values())
        sentences = [
            each for kind, weight in KINDS.items() for each in _drawn(partial(said, kind), share * weight, 3 * weight)
        ]
        count = JOINED_SHARE * len(examples)
        requests = [each for _, each in _drawn(any_sentence, 2 * count, 4 * AT_LEAST) if speech.is_request(each)]
        sentences += _drawn(lambda: speech.joined(requests, self._foreign, rng), count, 2 * AT_LEAST)
        items = list(filter(self._fits, map(self._batcher.spoken_item, sentences)))
        return items, [example for number, example in enumerate(examples) if number not in taken]

    def _fits(self, item: Item) -> bool:
        try:
            self._batcher.featuriser.inputs(item.rows)
        except InputError:  # grown past the encoder's positions
            return False
        return len(item.rows) > 0

    def _varied(self, example: Example, rng: random.Random) -> Item:
        rehearses = bool(example.slots) and rng.random() < REHEARSAL_RATE
        varied = self._augmenter.vary(example, rng, strange_values=rehearses)
        # Sometimes no match is shown, so that values outside the lexicon are still found.
        matches = self._rehearsed(varied, rng) if rehearses else [] if rng.random() < UNLISTED_RATE else None
        try:
            item = self._taught(varied, matches, teach=not rehearses)
        except InputError:  # grown past a teacher's positions
            return self._taught(example, None)
        for at, word in enumerate(find_words(varied.text).written if self._speech else ()):
            if rng.random() < SLIP_RATE and len(spoiled := find_words(self._slips.spoil(word, rng))) == 1:
                item.rows[at, :MATCH_COLUMN] = self._batcher.featuriser.rows(spoiled, [])[0, :MATCH_COLUMN]
        return item if self._fits(item) else self._taught(example, None)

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
        if teach and item.intent != REJECT and len(item.rows):
            self._teachers.teach(item, example.text, example.expect)
        return item


def _drawn[T](draw: Callable[[], T | None], count: float, at_least: float = AT_LEAST) -> Iterator[T]:
    """That many of what `draw` gives, or fewer if it seldom gives anything."""
    wanted = round(max(count, at_least))
    return islice((each for _ in range(4 * wanted) if (each := draw()) is not None), wanted)
