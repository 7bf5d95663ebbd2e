"""Where an utterance may name a listed value. The model's lists and a request's are searched as one."""

from collections.abc import Callable, Iterator, Sequence

from msgspec import UNSET, Struct

from slotlight.lists.keys import joined, said_keys, unaccented
from slotlight.lists.lexicon import Lexicon, Match
from slotlight.lists.slot_types import SlotType
from slotlight.text.words import MAX_LETTERS, Words

_NUMBERS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty"""
_IN_DIGITS = {word: str(number) for number, word in enumerate(_NUMBERS.split())}
_IN_WORDS = {digits: word for word, digits in _IN_DIGITS.items()}
_MAX_BY_SOUND = 4  # letters by which two spellings of one sound may differ


class Mention(Struct, frozen=True, gc=False):
    """`value` is None for a pattern, and where two values are about as near, which `is_torn` tells apart.

    `slips` is None if the words are spelt as listed. A faint mention stands only where the tagger found the slot.
    """

    slot: str
    first: int
    last: int
    value: str | None
    is_personal: bool
    slips: int | None = None
    is_torn: bool = False
    is_faint: bool = False


class _Rival(Struct, frozen=True, gc=False):
    slips: int
    likeness: int
    value: str | None  # None if several have the wording
    is_personal: bool


class Mentions:
    """One utterance against its lexicons, of which the request's comes first. `knows` says what is a word."""

    def __init__(
        self, words: Words, lexicons: Sequence[Lexicon], knows: Callable[[str], bool], *, is_english: bool
    ) -> None:
        self._lexicons = lexicons
        self._known = [knows(word[:MAX_LETTERS]) for word in words.written]
        self.keys = keys = said_keys(words.written)
        self._plain = keys if words.text.isascii() else list(map(unaccented, keys))
        self._found: dict[Match, Mention] = {}
        self._near: list[Lexicon] = []
        for lexicon in lexicons:
            self._add_spelt(lexicon, keys)
            if lexicon.patterns:
                self._add(*(Mention(*match, None, lexicon.is_personal) for match in lexicon.shapes_in(words)))
            if lexicon.takes_slips:
                self._near.append(lexicon)
        for lexicon in self._near:
            if is_english:
                self._add_renumbered(lexicon)
            self._add_near(lexicon)

    def __iter__(self) -> Iterator[Mention]:
        return iter(self._found.values())

    def matches(self) -> list[Match]:
        """What the tagger is told. Of a contact called Will it is told nothing, so that its vote is its own."""
        told = (
            each for each in self._found.values() if not each.is_faint and (not each.is_personal or self.is_rare(each))
        )
        return [(mention.slot, mention.first, mention.last) for mention in told]

    def is_rare(self, mention: Mention) -> bool:
        """Whether its words would hardly be said by chance."""
        return self.is_strange(mention.first, mention.last) or (
            mention.is_personal and mention.last - mention.first > 1
        )

    def of_span(self, slot: str, first: int, last: int) -> Mention | None:
        """The value of words that are known to be a slot of this type, for which a fainter likeness is enough."""
        if mention := self._found.get((slot, first, last)):
            return mention
        key = joined(self.keys[first:last])
        for lexicon in self._lexicons:
            if slot in lexicon.values.get(key, ()) and self._answers_for(lexicon, slot):
                return self._spelt(lexicon, slot, key, first, last, 0)
        if not any((entry := lexicon.types.get(slot)) and entry.values for lexicon in self._near):
            return None
        nearest = self._nearest(first, last, min(_MAX_BY_SOUND, max(2, (len(key) + 1) // 2)))
        return next((mention for mention in nearest if mention.slot == slot), None)

    def line_of(self, mention: Mention) -> SlotType:
        return self._lexicons[0 if mention.is_personal else -1].types[mention.slot]

    def is_closed(self, slot: str) -> bool:
        """As the request says, or else as the model does."""
        for lexicon in self._lexicons:
            if (entry := lexicon.types.get(slot)) and entry.closed is not UNSET:
                return entry.closed
        return False

    def is_strange(self, first: int, last: int) -> bool:
        """Whether the model knows no such word as one of these."""
        return False in self._known[first:last]

    def _answers_for(self, lexicon: Lexicon, slot: str) -> bool:
        """A request's closed list takes the place of the model's."""
        own = self._lexicons[0]
        return lexicon is own or not ((entry := own.types.get(slot)) and entry.closed)

    def _takes_slips(self, lexicon: Lexicon, slot: str) -> bool:
        return not lexicon.types[slot].exact and self._answers_for(lexicon, slot)

    def _is_word(self, key: str) -> bool:
        return self._known[self._plain.index(key)] or any(key in lexicon.near.words for lexicon in self._near)

    def _add(self, *mentions: Mention) -> None:
        for mention in mentions:
            if mention.is_personal or self._answers_for(self._lexicons[-1], mention.slot):
                self._found.setdefault((mention.slot, mention.first, mention.last), mention)

    def _spelt(
        self, lexicon: Lexicon, slot: str, key: str, first: int, last: int, slips: int | None, is_faint: bool = False
    ) -> Mention:
        is_torn = (slot, key) in lexicon.shared
        value = None if is_torn else lexicon.values[key][slot]
        return Mention(slot, first, last, value, lexicon.is_personal, slips, is_torn, is_faint)

    def _add_spelt(self, lexicon: Lexicon, keys: Sequence[str]) -> None:
        for key, first, last in lexicon.phrases_in(keys):
            is_split = lexicon.is_split(key, first, last)
            # "to by" is seldom Toby.
            is_chance = is_split and len(lexicon.wordings[key]) == 1 and not self.is_strange(first, last)
            is_chance = is_chance and any(len(word) < 3 and word.isalpha() for word in keys[first:last])
            for slot in lexicon.values[key]:
                if not (is_split and lexicon.types[slot].exact):
                    self._add(self._spelt(lexicon, slot, key, first, last, 0 if is_split else None, is_chance))

    def _add_renumbered(self, lexicon: Lexicon) -> None:
        """A recogniser writes "bedroom two" or "bedroom 2" as it likes."""
        for table in _IN_DIGITS, _IN_WORDS:
            if table.keys().isdisjoint(self.keys):
                continue
            for key, first, last in lexicon.phrases_in([table.get(key, key) for key in self.keys]):
                goes_on = self.keys[last - 1] in table and not table.keys().isdisjoint(self.keys[last : last + 1])
                if not goes_on and not lexicon.is_split(key, first, last):
                    slots = (slot for slot in lexicon.values[key] if self._takes_slips(lexicon, slot))
                    self._add(*(self._spelt(lexicon, slot, key, first, last, 0, last - first == 1) for slot in slots))

    def _add_near(self, lexicon: Lexicon) -> None:
        # Ordinary words are a clear likeness only beside a listed one, so most runs need no search.
        is_telling = lexicon.near.is_telling
        anchors = [not is_known or is_telling(key) for key, is_known in zip(self._plain, self._known, strict=True)]
        if True not in anchors:
            return
        from slotlight.lists.likeness import Likeness, likeness

        spelt = {(first, last) for _, first, last in self._found}
        for key, first, last, slips in lexicon.near.suspects(self._plain, anchors):
            if (first, last) not in spelt:
                wording = list(map(unaccented, lexicon.wordings[key]))
                if likeness(self._plain[first:last], wording, self._is_word, lexicon.near.crowding) == Likeness.CLEAR:
                    self._add(*self._nearest(first, last, slips + 1))

    def _nearest(self, first: int, last: int, reach: int) -> Iterator[Mention]:
        """For each slot type, the value that these words are like, if it has one within `reach` letters."""
        from slotlight.lists.likeness import MAX_SLIPS, Likeness, likeness

        said = self._plain[first:last]
        rivals: dict[str, list[_Rival]] = {}
        for lexicon in self._near:
            for key, slips in lexicon.near.within(joined(said), reach):
                wording = list(map(unaccented, lexicon.wordings[key]))
                grade = likeness(said, wording, self._is_word, lexicon.near.crowding)
                if grade or slips <= MAX_SLIPS:
                    for slot, value in lexicon.values[key].items():
                        if self._takes_slips(lexicon, slot):
                            sole = None if (slot, key) in lexicon.shared else value
                            # What is farther can only be a like sound, which is as good as one slip.
                            rival = _Rival(slips if slips <= MAX_SLIPS else 1, grade, sole, lexicon.is_personal)
                            rivals.setdefault(slot, []).append(rival)
        for slot, among in rivals.items():
            if best := min((rival for rival in among if rival.likeness), key=lambda rival: rival.slips, default=None):
                is_torn = best.value is None or any(
                    rival.value != best.value and rival.slips <= best.slips + bool(best.slips and rival.likeness)
                    for rival in among
                )
                chosen, is_faint = None if is_torn else best.value, best.likeness == Likeness.FAINT
                yield Mention(slot, first, last, chosen, best.is_personal, best.slips, is_torn, is_faint)
