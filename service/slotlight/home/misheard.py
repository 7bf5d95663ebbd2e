"""Names of the house that a recogniser spelt a little wrong."""

from collections.abc import Callable, Sequence

from slotlight.home.glosses import Gloss
from slotlight.home.names import Reading
from slotlight.lists.lexicon import Lexicon
from slotlight.lists.mentions import Mentions
from slotlight.text.words import find_words


def respelt(reading: Reading, glosses: Sequence[Gloss], names: Lexicon, knows: Callable[[str], bool]) -> str | None:
    """The sentence with the name that an unknown word is clearly meant for. `knows` tells words from slips."""
    unknown = {reading.said(each.start, each.end) for each in glosses if each.has("unknown")}
    words = find_words(reading.sentence)
    near = [
        each
        for each in Mentions(words, [names], knows, is_english=False)
        if each.slips and not each.is_faint and not unknown.isdisjoint(words.written[each.first : each.last])
    ]
    best = max(near, key=lambda each: each.last - each.first, default=None)
    if best is None or best.value is None:
        return None
    start, end = words.extent(best.first, best.last)
    return words.text[:start] + best.value + words.text[end:]
