"""From decoded spans to a reply's tokens and slots."""

from collections.abc import Sequence

from slotlight.bundle.labels import SlotLabel
from slotlight.lists.filling import Listed
from slotlight.results import Resolved, Slot, Token
from slotlight.text.tags import tag_names, tags_of
from slotlight.text.words import Words


class SlotFiller:
    def __init__(self, labels: Sequence[SlotLabel]) -> None:
        self._labels, self._tags = labels, tag_names(label.name for label in labels)

    def tokens(self, words: Words, listed: Listed) -> tuple[Token, ...]:
        names = self._tags
        if listed.more_labels:
            names = names + tag_names(label.name for label in listed.more_labels)[1:]
        written, tags = words.written, tags_of(listed.spans, len(words.written), names)
        return tuple([Token(written[at], start, end, tags[at]) for at, (start, end) in enumerate(words.offsets)])

    def slots(self, words: Words, listed: Listed, resolved: Sequence[Resolved | None]) -> tuple[Slot, ...]:
        labels = [*self._labels, *listed.more_labels] if listed.more_labels else self._labels
        slots = []
        for at, (number, first, last, confidence) in enumerate(listed.spans):
            label, (start, end) = labels[number], words.extent(first, last)
            text = words.text[start:end]
            value = listed.values[at] or text
            slots.append(Slot(label.name, text, start, end, confidence, label.role, value, resolved[at], label.group))
        return tuple(slots)
