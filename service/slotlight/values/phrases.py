"""What the grammar reads in some words, and which slot types that suits."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from slotlight.lists.slot_types import SlotType
from slotlight.results import Kind
from slotlight.values.moment import Moment
from slotlight.values.numerals import tidy
from slotlight.values.periods import is_year

type Family = Kind | Literal["moment"]  # every temporal kind is read as a moment
TEMPORAL: tuple[Kind, ...] = ("time", "date", "datetime", "interval", "recurrence")
AMOUNTS: tuple[Kind, ...] = ("money", "temperature", "percentage", "quantity")
CONTACTS: tuple[Kind, ...] = ("email", "url", "phone")
# Of two phrases as long, the one whose family comes first wins.
FAMILIES: tuple[Family, ...] = (*CONTACTS, *AMOUNTS, "duration", "moment", "ordinal", "number")
# A word is in no phrase, may be in one, or is one that a phrase can be built round.
UNKNOWN, KNOWN, CORE = 0, 1, 2
_RANGE_WORDS = (("between", "and"), ("from", "to"))


class Phrase(Struct, frozen=True, gc=False):
    """With no readings, the words belong together but have no value: "the second Saturday"."""

    family: Family
    first: int
    last: int
    is_sure: bool  # else it is a value only where one is known to be
    readings: tuple[Any, ...]
    lead: int = 0  # how many of its first words are such as "at" and "the"

    def covers(self, first: int, last: int) -> bool:
        return self.first <= first and last <= self.last

    def overlaps(self, first: int, last: int) -> bool:
        return self.first < last and first < self.last

    @property
    def kind(self) -> Kind:
        return _kinds_for(self.readings[0])[0] if self.family == "moment" else self.family

    @property
    def is_range(self) -> bool:
        return self.family == "moment" and bool(self.readings) and all(m.ends or m.until for m in self.readings)


def families_for(kind: Kind) -> Sequence[Family]:
    """What a slot of this kind can hold, the likeliest first."""
    if kind in TEMPORAL:
        return "moment", "duration"
    if kind == "number":
        return "number", *AMOUNTS
    return (kind, "number") if kind in AMOUNTS or kind == "ordinal" else (kind,)


def longest_first(phrases: Iterable[Phrase]) -> list[Phrase]:
    return sorted(phrases, key=lambda p: (p.first - p.last, not p.readings, FAMILIES.index(p.family), p.first))


def with_shared_units(phrases: Sequence[Phrase], words: Sequence[str]) -> Iterator[Phrase]:
    """The first number of "between 20 and 30 dollars" or "from 20 to 30 dollars", as the amount that it is."""
    for high in phrases if len(words) > 3 else ():
        if high.family in AMOUNTS and high.is_sure and len(high.readings) == 1:
            for low in phrases:
                is_before = low.first > 0 and low.last == high.first - 1 and low.family == "number" and low.is_sure
                if is_before and (words[low.first - 1].lower(), words[low.last].lower()) in _RANGE_WORDS:
                    amounts = tuple(replace(high.readings[0], value=tidy(number)) for number in low.readings)
                    yield replace(low, family=high.family, readings=amounts)


def apart(phrases: Iterable[Phrase]) -> list[Phrase]:
    """Each phrase that overlaps none chosen before it."""
    chosen: list[Phrase] = []
    for phrase in phrases:
        if not any(other.overlaps(phrase.first, phrase.last) for other in chosen):
            chosen.append(phrase)
    return chosen


def kernel(phrase: Phrase, phrases: Sequence[Phrase]) -> tuple[int, int]:
    """Its words, without those at the start that add nothing: "seven" in "at seven"."""
    for inner in reversed(phrases if phrase.lead else ()):
        is_tail = inner.last == phrase.last and 0 < inner.first - phrase.first <= phrase.lead
        if is_tail and inner.family == phrase.family and all(each in inner.readings for each in phrase.readings):
            others = (each for each in inner.readings if each not in phrase.readings)
            if not (phrase.family == "moment" and any(map(is_year, others))):
                return inner.first, inner.last
    return phrase.first, phrase.last


def _kinds_for(moment: Moment) -> Sequence[Kind]:
    """The best first. A day with a time suits neither `date` nor `time`, which each take their part of it."""
    has_clock = bool(moment.clocks)
    if moment.repeat:
        return ("recurrence", "datetime") if has_clock else ("recurrence", "datetime", "date")
    if moment.offset and moment.is_plain:
        return "datetime", "time"
    if moment.is_plain and has_clock:
        return ("datetime",) if moment.has_days else ("time", "datetime")
    if moment.is_days and moment.is_one_day:
        return "date", "datetime"
    if not moment.is_dated:
        return "interval", "time", "datetime"
    return ("interval", "datetime") if has_clock else ("interval", "date", "datetime")


class Bindings:
    """The slot types of each built-in kind."""

    def __init__(self, slot_types: Iterable[SlotType]) -> None:
        self.kinds = {entry.slot: entry.builtin for entry in slot_types if entry.builtin}
        self._slots = {kind: tuple(s for s in self.kinds if self.kinds[s] == kind) for kind in self.kinds.values()}
        self._has_temporal = not self._slots.keys().isdisjoint(TEMPORAL)

    def has(self, kind: Kind) -> bool:
        return kind in self._slots

    def slots_for(self, phrase: Phrase) -> tuple[str, ...]:
        """The slot types of the kind that suits the phrase best."""
        if not phrase.readings:
            return ()
        if phrase.family == "quantity":
            from slotlight.values.english.amounts import MEASURES

            # Duckling's `distance` and `volume` are quantities, but not of any unit.
            slots, unit = self._slots.get("quantity", ()), phrase.readings[0].unit
            named = tuple(slot for slot in slots if unit in MEASURES.get(slot, {}).values())
            return named or tuple(slot for slot in slots if slot not in ("distance", "volume"))
        kinds = _kinds_for(phrase.readings[0]) if phrase.family == "moment" else (phrase.family,)
        return next((self._slots[kind] for kind in kinds if kind in self._slots), ())

    def claims(
        self, top: Phrase, phrases: Sequence[Phrase], *, ranges: bool
    ) -> Iterator[tuple[Phrase, tuple[str, ...]]]:
        """The phrase with its slot types or, if it has none, the longest inside it that have: "[50] dollars"."""
        taken: list[Phrase] = []
        for phrase in phrases:
            if not top.covers(phrase.first, phrase.last) or any(p.overlaps(phrase.first, phrase.last) for p in taken):
                continue
            is_whole = phrase.covers(top.first, top.last)
            if not phrase.is_sure or (phrase.is_range and not ranges) or not (is_whole or self._may_part(top, phrase)):
                continue
            slots = self.slots_for(phrase)
            if not slots and phrase.family in AMOUNTS and phrase.last - phrase.first == 1:
                slots = self._slots.get("number", ())  # "$3" has no word that is just the number
            if slots or not phrase.readings:
                taken.append(phrase)
            if slots:
                yield phrase, slots

    def _may_part(self, top: Phrase, inner: Phrase) -> bool:
        if top.family != "moment":
            return inner.family == "number" and top.family != "number"
        return inner.family in ("moment", "duration") or not self._has_temporal
