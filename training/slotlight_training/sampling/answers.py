"""A dialogue made from examples that had none: bare answers, and requests said while a slot is expected."""

import random
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from msgspec.structs import replace

from slotlight.bundle.labels import Labels
from slotlight_training.data.dataset import Example
from slotlight_training.sampling.sentences import REJECT, UNLABELLED, Sentence, slots_in
from slotlight_training.sampling.wordings import Wordings, framed

ANSWERING_SHARE = 0.2  # of an intent's examples: with more that are answers, it is the intent of one, such as "inform"
LEAD_RATE, FRAME_RATE, OTHER_EXPECTED_RATE, EVASION_RATE = 0.25, 0.45, 0.25, 0.1
# Of the examples: those that lose their own `expect`, and those that gain one of their slots or any slot.
FORGOTTEN_RATE, OWN_RATE, STRAY_RATE = 0.25, 0.04, 0.08


class Answers:
    def __init__(self, sentences: Sequence[Sentence], labels: Labels, wordings: Wordings) -> None:
        self._labels, self._slot_types, self._wordings = labels, labels.slot_types, wordings
        # More where real answers are common, or `expect` alone would come to mean their intent.
        self._stray_rate = STRAY_RATE + fmean(bool(each.expect) for each in sentences)
        every = Counter(each.intent for each in sentences)
        bare = Counter(each.intent for each in sentences if self._is_answer(each))
        self._answering = {intent for intent, count in bare.items() if count > ANSWERING_SHARE * every[intent]}
        having = ((each.intent, word.tag) for each in sentences for word in each.words)
        self._intent_of_tag = {tag: intent for intent, tag in having if intent in self._answering}

    def bare(self, sentence: Sentence, rng: random.Random) -> Sentence | None:
        """One of the sentence's values, as the answer to a question for it. It asks for nothing, unless the data has
        an intent for answers."""
        if self._wordings.evasions and rng.random() < EVASION_RATE:
            return Sentence(framed([], self._wordings.evasions, rng), UNLABELLED, (), (rng.choice(self._slot_types),))
        if not (slots := slots_in(sentence.words)):
            return None
        slot = rng.choice(slots)
        words, tag = sentence.words[slot], sentence.words[slot.start].tag
        if slot.start and not sentence.words[slot.start - 1].tag and rng.random() < LEAD_RATE:
            lead = sentence.words[slot.start - 1]  # "for four"
            words = [lead, *words] if slot.start > 1 else words  # "play jazz" is a request
        if self._wordings.answers and rng.random() < FRAME_RATE:
            words = framed(words, self._wordings.answers, rng)
        expect = [self._slot_of(tag)]
        while len(expect) < 3 and rng.random() < OTHER_EXPECTED_RATE:
            expect.append(rng.choice(self._slot_types))
        intent = self._intent_of_tag.get(tag, UNLABELLED if self._answering else REJECT)
        return Sentence(words, sentence.intent if sentence.intent in self._answering else intent, (), tuple(expect))

    def in_dialogue(self, example: Example, rng: random.Random) -> Example:
        chance = rng.random()
        if example.expect:
            return replace(example, expect=()) if chance < FORGOTTEN_RATE else example
        if chance >= OWN_RATE + self._stray_rate:
            return example
        own = [slot.name for slot in example.slots] if chance < OWN_RATE else []
        return replace(example, expect=(rng.choice(own or self._slot_types),))

    def _is_answer(self, sentence: Sentence) -> bool:
        tags = [word.tag for word in sentence.words]
        return all(tags) or any(self._slot_of(tag) in sentence.expect for tag in tags if tag)

    def _slot_of(self, tag: int) -> str:
        return self._labels.slots[(tag - 1) // 2].name
