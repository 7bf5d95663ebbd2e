"""Some of an utterance's words as a text of their own, and their answer put back among all the words."""

from collections.abc import Sequence

from msgspec.structs import replace

from slotlight.results import Explanation, Slot, Token
from slotlight.text.words import Words


class Excerpt:
    def __init__(self, whole: Words, kept: Sequence[int]) -> None:
        self.whole, self._kept = whole, kept
        text, offsets = "", []
        for at, word in enumerate(kept):
            if at:  # what followed the word before, unless that belonged to a hesitation
                gap = whole.text[whole.offsets[kept[at - 1]][1] : whole.offsets[kept[at - 1] + 1][0]]
                text += gap if kept[at - 1] == word - 1 or not gap else " "
            offsets.append((len(text), len(text) + len(whole.written[word])))
            text += whole.written[word]
        self.words = Words(text, offsets, [whole.written[word] for word in kept])
        self.start, self.end = whole.extent(kept[0], kept[-1] + 1)

    def slots(self, slots: Sequence[Slot]) -> tuple[Slot, ...]:
        """Their text now holds any fillers that lay within them, and their value does not."""
        pairs = list(zip(self.words.offsets, [self.whole.offsets[word] for word in self._kept], strict=True))
        starts, ends = ({own[side]: whole[side] for own, whole in pairs} for side in (0, 1))
        moved = ((slot, starts[slot.start], ends[slot.end]) for slot in slots)
        return tuple(replace(slot, text=self.whole.text[start:end], start=start, end=end) for slot, start, end in moved)

    def explanation(self, explanation: Explanation) -> Explanation:
        """A word that was left out had no weight, and in a matrix it attends to itself."""
        intents = {name: self._spread(row) for name, row in explanation.intents.items()}
        slot_types = explanation.slot_types and {
            name: self._spread_matrix(matrix) for name, matrix in explanation.slot_types.items()
        }
        return Explanation(intents, list(map(self._spread, explanation.slots)), slot_types)

    def _spread(self, row: Sequence[float]) -> list[float]:
        spread = [0.0] * len(self.whole)
        for word, weight in zip(self._kept, row, strict=True):
            spread[word] = weight
        return spread

    def _spread_matrix(self, matrix: Sequence[Sequence[float]]) -> list[list[float]]:
        rows, words = dict(zip(self._kept, map(self._spread, matrix), strict=True)), range(len(self.whole))
        return [rows.get(word) or [float(other == word) for other in words] for word in words]


def retagged(tokens: Sequence[Token], slots: Sequence[Slot]) -> tuple[Token, ...]:
    """The tokens, with the tags of these slots."""

    def tag(token: Token) -> str:
        inside = (slot for slot in slots if slot.start <= token.start < slot.end)
        return next((f"{'B' if slot.start == token.start else 'I'}-{slot.name}" for slot in inside), "O")

    return tuple([Token(token.text, token.start, token.end, tag(token)) for token in tokens])
