"""New examples from old ones, written as text so that they pass through the same front end as any other."""

import random
import string
from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from slotlight.lists.slot_types import SlotType
from slotlight.text.normal import base_language
from slotlight.text.words import normal_words
from slotlight_training.data.dataset import OUT_OF_SCOPE, Example, Span
from slotlight_training.sampling.numbers import rewrite_numbers

SWAP_RATE = 0.5
SPLICE_RATE = 0.4  # of the swaps
NUMBER_RATE = 0.4


def _meaning(example: Example) -> str:
    """Examples may swap values if this is the same: another device might imply another domain."""
    return f"{example.intent} {sorted(example.implied.items())}"


class Augmenter:
    def __init__(
        self, examples: Sequence[Example], slot_types: Sequence[SlotType], language: str, vocabulary: Sequence[str]
    ) -> None:
        """`vocabulary` holds words of the language at large, most of which the examples lack."""
        self._language = base_language(language)
        self._listed = {entry.slot: [phrase for phrase, _ in entry.phrases()] for entry in slot_types}
        self._values: dict[tuple[str, str], list[str]] = defaultdict(list)
        for example in examples:
            for span in example.slots:
                self._values[_meaning(example), span.name].append(example.text[span.start : span.end])
        # Titles and names: most values differ, so most of those to come will be new.
        self._open = {key for key, values in self._values.items() if 2 * len(set(values[:200])) > len(values[:200])}
        self._words = [word for example in examples for word in normal_words(example.text)]
        self._letters = sorted({letter for word in set(self._words) for letter in word if letter.isalpha()})
        self._unseen = sorted(set(vocabulary) - set(self._words))

    def vary(self, example: Example, rng: random.Random, *, strange_values: bool = False) -> Example:
        """Swap slot values within the intent, and rewrite numbers. `strange_values` puts in unknown words."""
        numbers = rng.random() < NUMBER_RATE
        text, position, slots = "", 0, []
        for span in [*example.slots, None]:
            between = example.text[position : span.start if span else None]
            text += rewrite_numbers(between, self._language, rng, is_slot=False) if numbers else between
            if span is None:
                break
            value, position = example.text[span.start : span.end], span.end
            if strange_values and rng.random() < 0.5:
                value = " ".join(self._strange_word(rng) for _ in range(rng.choice([1, 1, 2, 2, 3])))
            elif rng.random() < SWAP_RATE:
                value = self._other_value(_meaning(example), span.name, rng)
            if numbers:
                value = rewrite_numbers(value, self._language, rng, is_slot=True)
            slots.append(Span(span.name, len(text), len(text) + len(value), span.role, group=span.group))
            text += value
        return replace(example, text=text, slots=tuple(slots))

    def nonsense(self, rng: random.Random) -> Example:
        """Something to reject: gibberish, or unknown words with a few known ones among them."""
        length = rng.choice([1, 2, 2, 3, 3, 4, 5, 6, 8])
        if rng.random() < 0.4:
            return Example(" ".join(self._gibberish(rng) for _ in range(length)), OUT_OF_SCOPE)
        words = [self._strange_word(rng) for _ in range(length)]
        for position in rng.sample(range(length), rng.randint(0, length // 2)):
            words[position] = rng.choice(self._words)
        return Example(" ".join(words), OUT_OF_SCOPE)

    def _other_value(self, meaning: str, slot: str, rng: random.Random) -> str:
        """A listed value, one from another example, or the start of one joined to the end of another."""
        listed, seen = self._listed.get(slot), self._values[meaning, slot]
        value = rng.choice(listed if listed and rng.random() < 0.5 else seen)
        if (meaning, slot) in self._open and rng.random() < SPLICE_RATE:
            head, tail = value.split(), rng.choice(seen).split()
            if len(head) > 1 and len(tail) > 1:
                return " ".join(head[: rng.randrange(1, len(head))] + tail[rng.randrange(1, len(tail)) :])
        return value

    def _strange_word(self, rng: random.Random) -> str:
        return rng.choice(self._unseen) if self._unseen and rng.random() < 0.85 else self._gibberish(rng)

    def _gibberish(self, rng: random.Random) -> str:
        letters = self._letters if self._letters and rng.random() < 0.5 else string.ascii_lowercase
        return "".join(rng.choices(letters, k=rng.randint(2, 8)))
