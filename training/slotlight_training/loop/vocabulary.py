"""What a model will know of the data's words."""

import random
from collections import Counter
from collections.abc import Sequence

from slotlight.text.features import Vocabulary, spelling_features
from slotlight.text.normal import base_language, normalise
from slotlight.text.spelling import MIN_LETTERS
from slotlight.text.words import find_words, normal_words
from slotlight_training.config import Config
from slotlight_training.data.dataset import Example
from slotlight_training.sampling.numbers import rewrite_numbers
from slotlight_training.sampling.wordings import wordings_of

MAX_MENDABLE = 2000
MATCHES = 4


def vocabulary_of(examples: Sequence[Example], words: Counter[str], config: Config, *, has_guard: bool) -> Vocabulary:
    """`words` counts the examples' normalised words."""
    if not has_guard:
        return Vocabulary(_spellings(examples, words, config), matches=MATCHES)
    spoken = Counter(wordings_of(str(config.language)).vocabulary())
    return Vocabulary(_spellings(examples, words | spoken, config), mendable=_mendable(examples), matches=MATCHES)


def _mendable(examples: Sequence[Example]) -> tuple[str, ...]:
    """The commonest words outside the slots. Those inside may be private, and a name near another is no slip."""
    counts: Counter[str] = Counter()
    for example in examples:
        words = find_words(example.text)
        inside = {word for slot in example.slots for word in words.touching(slot.start, slot.end)}
        counts.update(normalise(word) for at, word in enumerate(words.written) if at not in inside)
    long = (word for word, _ in counts.most_common() if len(word) >= MIN_LETTERS and word.isalpha())
    return tuple(long)[:MAX_MENDABLE]


def _spellings(examples: Sequence[Example], words: Counter[str], config: Config) -> tuple[str, ...]:
    """The spelling features that the model will have vectors for."""
    if config.augment:
        rng, language = random.Random(0), base_language(str(config.language))
        rewritten = (rewrite_numbers(example.text, language, rng, is_slot=True) for example in examples)
        words = words | Counter(word for text in rewritten for word in normal_words(text))
    counts: Counter[str] = Counter()
    for word, count in words.items():
        itself, prefix, suffix, shape = spelling_features(word)
        if config.model != "joint" or not config.pretrained:  # the joint model knows a word by its pieces
            counts[itself] += 2
        if config.affixes:
            counts.update({shape: count} if config.has_transformer else {prefix: count, suffix: count, shape: count})
    return tuple(sorted(name for name, count in counts.items() if count >= 2))
