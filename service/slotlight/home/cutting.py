"""Cutting a request into its pieces."""

from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from slotlight.home.clause import COMMA, NOTHING, Piece
from slotlight.home.corrections import corrected
from slotlight.home.glosses import NAMED, NUMBER, PAUSE, UNKNOWN, Gloss, glosses_of
from slotlight.home.language import Language
from slotlight.home.names import Mention, Reading
from slotlight.home.phrases import keys_of, phrase_of
from slotlight.home.requests import Request
from slotlight.home.timer_names import GIVEN, with_its_name
from slotlight.results import Slot, Token

NAMING = ("name", "area", "floor")
_NOT_IN_A_NAME = frozenset({"changing", "later", "on", "off", "open", "unlock"})
type _Tagged = dict[int, tuple[Slot, Mention]]
_OWN = frozenset({"own"})


class Cutter(Struct, frozen=True):
    """`is_own` tells the words of a user's own model, and `named` looks up a name that the model tagged."""

    language: Language
    is_own: Callable[[str, str], bool]
    named: Callable[[Slot], Mention | None]

    def pieces(self, reading: Reading, request: Request, *, is_first: bool) -> list[Piece]:
        slots = request.slots
        if "Timer" in request.intent:  # "the laundry timer" has that name, unless the house has such a room
            slots = [replace(each, name="name") if self._is_no_room(each, reading) else each for each in slots]
            slots = with_its_name(slots, reading, list(self._glosses(reading, request)))
        values = {slot.start: slot for slot in slots if _is_value(slot, request.intent, reading)}
        names = {
            slot.start: (slot, mention)
            for slot in slots
            if slot.name in NAMING and slot.start not in values and (mention := self._tagged(slot, reading))
        }
        pieces = list(self._cut(reading, request.intent, request.tokens, values, names))
        return corrected(pieces, is_first=is_first)

    def _is_no_room(self, slot: Slot, reading: Reading) -> bool:
        return slot.name == "area" and slot.start not in reading.found and self.named(slot) is None

    def _glosses(self, reading: Reading, request: Request) -> Iterator[Gloss]:
        for each in glosses_of(reading, self.language):
            if request.tokens[0].start <= each.start <= request.tokens[-1].start:
                word = reading.text[each.start : each.end].lower()
                yield replace(each, senses=_OWN) if each.has("unknown") and self.is_own(request.intent, word) else each

    def _cut(
        self, reading: Reading, intent: str, tokens: Sequence[Token], values: dict[int, Slot], names: _Tagged
    ) -> Iterator[Piece]:
        keys = keys_of([token.text for token in tokens])
        taken = {*values, *names, *reading.found}
        stops = [at for at, token in enumerate(tokens) if token.start in taken]

        def past(end: int) -> int:
            return sum(token.start < end for token in tokens)

        at = 0
        while at < len(tokens):
            start = tokens[at].start
            if at and PAUSE.search(reading.text, tokens[at - 1].end, start):
                yield COMMA
            if slot := values.get(start):
                end = past(slot.end)
                senses = [each.senses for each in self._cut(reading, intent, tokens[at:end], {}, {})]
                yield Piece(NOTHING.union(*senses), None, slot, reading.said(slot.start, slot.end))
            elif start in names:
                slot, mention = names[start]
                end = past(slot.end)
                yield Piece(NAMED, mention, None, slot.text)
            elif found := reading.found.get(start):
                end = past(found.end)
                yield Piece(NAMED, found.mention, None, found.said)
            else:
                stop = next((stop for stop in stops if stop > at), len(tokens))
                known, end = self.language.senses.longest(keys, at, stop)
                yield Piece(
                    known or (NUMBER if keys[at][0].isdigit() else _OWN if self.is_own(intent, keys[at]) else UNKNOWN)
                )
            at = end

    def _tagged(self, slot: Slot, reading: Reading) -> Mention | None:
        """For a name that the house does not have letter for letter."""
        if any(slot.start <= start < slot.end for start in reading.found):
            return None
        senses = [each or NOTHING for each, _, _ in self.language.senses.split(phrase_of(slot.text))]
        is_a_word = len(senses) == 1 and senses[0] and "garage" not in senses[0]  # that one is a room as well
        return None if is_a_word or any(each & _NOT_IN_A_NAME for each in senses) else self.named(slot)


def _is_value(slot: Slot, intent: str, reading: Reading) -> bool:
    if slot.name == "name" and "Timer" in intent:  # a timer's name is any words, but a room's means its timer
        found = reading.found.get(slot.start)
        return slot.role == GIVEN or not (found and found.end == slot.end and found.mention.place)
    return slot.name not in (*NAMING, "domain")
