"""Setting examples aside for validation."""

import random
from collections import Counter
from collections.abc import Sequence

from slotlight.text.words import normal_words
from slotlight_training.data.dataset import Example


def hold_out(examples: Sequence[Example], seed: int) -> tuple[list[Example], list[Example]]:
    """Split off validation examples. Repeats of a text stay together, and every class stays in training."""
    groups: dict[tuple[str, ...], list[Example]] = {}
    for example in examples:
        groups.setdefault(tuple(normal_words(example.text)), []).append(example)

    def classes(group: Sequence[Example]) -> Counter[object]:
        return Counter(name for e in group for name in {e.intent, *((slot.name, slot.role) for slot in e.slots)})

    left = classes(examples)
    wanted = min(1000, len(examples) * (0.2 if len(examples) < 1000 else 0.1))
    training: list[Example] = []
    held_out: list[Example] = []
    for group in random.Random(seed).sample(list(groups.values()), len(groups)):
        used = classes(group)
        if len(held_out) + len(group) <= wanted and all(left[name] - count >= 2 for name, count in used.items()):
            held_out += group
            left.subtract(used)
        else:
            training += group
    return training, held_out
