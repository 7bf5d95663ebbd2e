"""An intent's name is one more example of it."""

from collections import Counter
from collections.abc import Sequence

import regex

from slotlight_training.data.dataset import Example

_WORD = regex.compile(r"\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|[\p{Lo}\p{M}]+")
MAX_WORDS = 8


def name_examples(intents: Sequence[str]) -> list[Example]:
    """The words of "alarm_set" or "SetAlarm", less any that most names share, such as "intent"."""
    named = {intent: [word.lower() for word in _WORD.findall(intent)] for intent in intents}
    counts = Counter(word for words in named.values() for word in set(words))
    kept = {intent: [word for word in words if counts[word] <= len(named) / 2] for intent, words in named.items()}
    return [Example(" ".join(words), intent) for intent, words in kept.items() if 0 < len(words) <= MAX_WORDS]
