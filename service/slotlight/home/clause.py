"""One request, as a row of pieces: each a name of the house, a slot's value, or words with their senses."""

from collections.abc import Sequence

from msgspec import Struct

from slotlight.home.kinds import KINDS
from slotlight.home.language import Senses
from slotlight.home.names import Mention
from slotlight.results import Slot

NOTHING: Senses = frozenset()


class Piece(Struct, frozen=True):
    """`text` is what was said, for a mention or a slot. A slot's `senses` are those of all its words."""

    senses: Senses
    mention: Mention | None = None
    slot: Slot | None = None
    text: str = ""

    @property
    def is_words(self) -> bool:
        return self.mention is None and self.slot is None

    @property
    def is_device(self) -> bool:
        """A device's name, or the word for a kind."""
        if self.mention is not None:
            return bool(self.mention.entities)
        return not self.senses.isdisjoint(KINDS) and (self.slot is None or self.slot.name == "device_class")

    @property
    def is_plain(self) -> bool:
        return self.is_words and "plain" in self.senses


COMMA = Piece(frozenset({"comma", "plain"}))


class Clause:
    """`senses` are those of the words that no slot took. One that `is_asked` ends in a question mark."""

    def __init__(
        self,
        intent: str,
        pieces: Sequence[Piece],
        implied: dict[str, object],
        *,
        is_alone: bool,
        is_asked: bool = False,
    ) -> None:
        self.intent, self.pieces, self.implied, self.is_asked = intent, pieces, implied, is_asked
        self.senses = NOTHING.union(*[piece.senses for piece in pieces if piece.is_words])
        if not is_alone:  # "lights please" asks for light, but "close the blinds and the lights please" does not
            self.senses -= {"wish"}

    def has(self, *senses: str) -> bool:
        return not self.senses.isdisjoint(senses)
