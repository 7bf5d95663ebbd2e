"""From decoded spans to a reply's tokens and slots."""

from collections.abc import Sequence

from slotlight.bundle.labels import SlotLabel
from slotlight.lists.lexicon import Lexicon
from slotlight.results import Resolved, Slot, Token
from slotlight.text.tags import ScoredSpan, tag_names, tags_of
from slotlight.text.words import Words


class SlotFiller:
    def __init__(self, labels: Sequence[SlotLabel], lexicon: Lexicon) -> None:
        self._labels, self._tags, self._lexicon = labels, tag_names(label.name for label in labels), lexicon

    def tokens(self, words: Words, spans: Sequence[ScoredSpan]) -> tuple[Token, ...]:
        written, tags = words.written, tags_of(spans, len(words.written), self._tags)
        return tuple([Token(written[at], start, end, tags[at]) for at, (start, end) in enumerate(words.offsets)])

    def listed(self, words: Words, spans: Sequence[ScoredSpan]) -> list[str | None]:
        """Each span's canonical value, if its slot type lists the words."""
        if not self._lexicon.has_entries:
            return [None] * len(spans)
        canonical = self._lexicon.canonical
        return [canonical(self._labels[label].name, words.written[first:last]) for label, first, last, _ in spans]

    def slots(
        self,
        words: Words,
        spans: Sequence[ScoredSpan],
        listed: Sequence[str | None],
        resolved: Sequence[Resolved | None],
    ) -> tuple[Slot, ...]:
        slots = []
        for at, (number, first, last, confidence) in enumerate(spans):
            label, (start, end) = self._labels[number], words.extent(first, last)
            text = words.text[start:end]
            slots.append(Slot(label.name, text, start, end, confidence, label.role, listed[at] or text, resolved[at]))
        return tuple(slots)
