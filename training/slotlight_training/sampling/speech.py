"""The user's own examples as people really say them: negated, joined, hesitant and corrected, with each word marked."""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from statistics import fmean

from slotlight.speech.marks import Mark
from slotlight.text.normal import normalise
from slotlight.text.words import normal_words
from slotlight_training.data.dataset import OUT_OF_SCOPE, Example
from slotlight_training.sampling.numbers import is_number
from slotlight_training.sampling.sentences import UNLABELLED, Sentence, Word, slots_in
from slotlight_training.sampling.wordings import Phrase, Wordings, framed

# Of an intent's examples: with more that are negative, it is itself negative, and with more courtesies, no request.
NEGATIVE_SHARE, COURTESY_SHARE = 0.15, 0.4
MAX_JOINED_WORDS = 14  # of each request
FOREIGN_PART_RATE, THIRD_PART_RATE, UNJOINED_RATE = 0.25, 0.1, 0.35
VARIED_PART_RATE = 0.3
RESTART_RATE, REPEATED_LEAD_RATE = 0.15, 0.3


def _normal(sentence: Sentence) -> Phrase:
    return tuple(normalise(word.text) for word in sentence.words)


def _marked(words: Sequence[Word], mark: Mark) -> list[Word]:
    return [word._replace(mark=mark) for word in words]


def negative_intents(examples: Sequence[Example], wordings: Wordings) -> tuple[str, ...]:
    """Those whose examples are often negative, and seldom a command that could be negated."""
    by_intent: dict[str, list[Phrase]] = defaultdict(list)
    for example in examples:
        if example.intent not in (None, OUT_OF_SCOPE):
            by_intent[str(example.intent)].append(tuple(normal_words(example.text)))
    return tuple(
        intent
        for intent, said in sorted(by_intent.items())
        if fmean(bool(wordings.negatives_in(words)) for words in said) > NEGATIVE_SHARE
        and fmean(wordings.command_at(words) is not None for words in said) < NEGATIVE_SHARE
    )


class Speech:
    """Each method gives a variant of a sentence, or None if that one has no variant of the kind."""

    def __init__(
        self, sentences: Sequence[Sentence], intents: Sequence[str], wordings: Wordings, language: str
    ) -> None:
        self._wordings, self._language, self._sentences = wordings, language, sentences
        by_intent: dict[int, list[Phrase]] = defaultdict(list)
        self._values: dict[int, list[list[Word]]] = defaultdict(list)
        # What the data itself negates, such as "wake me" in "don't wake me", has an intent that means just that.
        self._negated_in_data: set[Phrase] = set()
        for sentence in sentences:
            words = _normal(sentence)
            by_intent[sentence.intent].append(words)
            self._negated_in_data |= {words[at + 1 : at + 3] for at in wordings.negatives_in(words)}
            for slot in slots_in(sentence.words):
                self._values[sentence.words[slot.start].tag].append(sentence.words[slot])

        def mostly(test: Callable[[Phrase], object], share: float) -> set[int]:
            return {intent for intent, said in by_intent.items() if sum(map(bool, map(test, said))) > share * len(said)}

        self._negative = mostly(wordings.negatives_in, NEGATIVE_SHARE)
        self._courteous = mostly(wordings.is_courtesy, COURTESY_SHARE)
        # Rasa writes an intent of two requests as a+b, and ATIS as a#b.
        multiple = {name: frozenset(name.replace("#", "+").split("+")) for name in intents}
        self._parts_of = [multiple[name] for name in intents]
        self._labelled_together = {parts for parts in self._parts_of if len(parts) > 1}

    def negated(self, sentence: Sentence, rng: random.Random) -> Sentence | None:
        words = _normal(sentence)
        if sentence.intent in self._negative or self._wordings.negatives_in(words):
            return None
        verb = self._wordings.command_at(words)
        if verb is not None and self._wordings.negations:
            is_taken = words[verb : verb + 2] in self._negated_in_data
            return None if is_taken else self._framed(sentence, verb, self._wordings.negations, rng)
        for start, negated in self._wordings.negated_starts:
            size = len(opening := tuple(normal_words(start)))
            if words[:size] == opening and words[size - 1 : size + 1] not in self._negated_in_data:
                return self._framed(sentence, size, [negated + " {all}"], rng)
        return None

    def affirmed(self, sentence: Sentence, rng: random.Random) -> Sentence | None:
        return self._framed(sentence, self._wordings.command_at(_normal(sentence)), self._wordings.affirmations, rng)

    def complained_of(self, sentence: Sentence, rng: random.Random) -> Sentence | None:
        said = self._framed(sentence, self._wordings.command_at(_normal(sentence)), self._wordings.complaints, rng)
        return said and said._replace(intent=UNLABELLED)

    def civil(self, sentence: Sentence, rng: random.Random) -> Sentence | None:
        return self._framed(sentence, None if sentence.intent in self._courteous else 0, self._wordings.civilities, rng)

    def hesitant(self, sentence: Sentence, rng: random.Random) -> Sentence | None:
        if not self._wordings.fillers:
            return None
        words = list(sentence.words)
        for _ in range(rng.choice([1, 1, 1, 2])):
            at = rng.randint(0, len(words))
            inside = words[at].tag if at < len(words) and words[at].tag % 2 == 0 else 0
            words[at:at] = [word._replace(tag=inside) for word in self._said(self._wordings.fillers, Mark.SKIP, rng)]
        return sentence._replace(words=words)

    def stuttered(self, sentence: Sentence, rng: random.Random) -> Sentence | None:
        words, at = sentence.words, rng.randrange(len(sentence.words))
        again = words[at : at + rng.choice([1, 1, 1, 2, 3])]
        if any(is_number(word.text, self._language) for word in again):  # "five five" and "twenty twenty" are meant
            if len(again) > 1:
                return None
            second = again[0]._replace(tag=again[0].tag + again[0].tag % 2)
            return sentence._replace(words=[*words[: at + 1], second, *words[at + 1 :]])
        inside = words[at].tag if words[at].tag % 2 == 0 else 0
        return sentence._replace(words=[*words[:at], *(Word(w.text, inside, Mark.SKIP) for w in again), *words[at:]])

    def corrected(self, sentence: Sentence, rng: random.Random) -> Sentence | None:
        if not self._wordings.corrections:
            return None
        words, slots = sentence.words, slots_in(sentence.words)
        cue = self._said(self._wordings.corrections, Mark.CORRECTS, rng)
        if rng.random() < RESTART_RATE:
            begun = rng.choice(self._sentences).words[: rng.randint(2, 4)]
            return sentence._replace(words=[*_marked(begun, Mark.SKIP), *cue, *words])
        if not slots:
            return None
        start = (slot := rng.choice(slots)).start
        slipped = rng.choice(self._values[words[start].tag])
        if [word.text for word in slipped] == [word.text for word in words[slot]]:
            return None
        lead = 0  # "at six, no, at seven"
        while lead < min(start, 3) and not words[start - lead - 1].tag and rng.random() < REPEATED_LEAD_RATE:
            lead += 1
        taken_back = _marked([*words[start - lead : start], *slipped], Mark.SKIP)
        return sentence._replace(words=[*words[: start - lead], *taken_back, *cue, *words[start - lead :]])

    def joined(self, requests: Sequence[Sentence], foreign: Sequence[Sentence], rng: random.Random) -> Sentence | None:
        """Two or three requests, of which one may be `foreign`."""
        if not requests:
            return None
        parts = [rng.choice(requests) for _ in range(3 if rng.random() < THIRD_PART_RATE else 2)]
        named = frozenset().union(*(self._parts_of[part.intent] for part in parts))
        is_restated = len(named) == 1 and not all(slots_in(part.words) for part in parts)
        if is_restated or named in self._labelled_together:
            return None
        if foreign and rng.random() < FOREIGN_PART_RATE:
            parts[rng.randrange(len(parts))] = rng.choice(foreign)
        if rng.random() < VARIED_PART_RATE:
            at, vary = (
                rng.randrange(len(parts)),
                rng.choice([self.negated, self.affirmed, self.hesitant, self.corrected]),
            )
            parts[at] = vary(parts[at], rng) or parts[at]
        words = list(parts[0].words)
        for part in parts[1:]:
            # Without a word between them, only a command shows where it starts: people explain before they ask.
            both_command = all(self._wordings.command_at(_normal(each)) is not None for each in (parts[0], part))
            if self._wordings.joins and not (both_command and rng.random() < UNJOINED_RATE):
                words += [*self._said(self._wordings.joins, Mark.JOINS, rng), *part.words]
            else:
                words += [part.words[0]._replace(mark=Mark.STARTS), *part.words[1:]]
        return Sentence(words, UNLABELLED)

    def is_foreign_request(self, sentence: Sentence) -> bool:
        return self._wordings.is_request(_normal(sentence)) and 2 < len(sentence.words) <= MAX_JOINED_WORDS

    def is_request(self, sentence: Sentence) -> bool:
        return (
            sentence.intent >= 0
            and sentence.intent not in self._courteous
            and len(self._parts_of[sentence.intent]) == 1
            and 0 < len(sentence.words) <= MAX_JOINED_WORDS
        )

    @staticmethod
    def _said(frames: Sequence[str], mark: Mark, rng: random.Random) -> list[Word]:
        return _marked(framed([], frames, rng), mark)

    @staticmethod
    def _framed(sentence: Sentence, start: int | None, frames: Sequence[str], rng: random.Random) -> Sentence | None:
        """The words from `start` on, in one of the frames."""
        if start is None or not frames:
            return None
        words = framed(sentence.words[start:], frames, rng)
        befores = [0, *(word.tag for word in words)]
        cuts_a_slot = any(
            w.tag and w.tag % 2 == 0 and tag not in (w.tag - 1, w.tag) for tag, w in zip(befores, words, strict=False)
        )
        return None if cuts_a_slot else sentence._replace(words=words)
