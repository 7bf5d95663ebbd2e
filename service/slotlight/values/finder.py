"""Finds the values of a bundle's built-in types in running text, whatever the present and the request's options."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct

from slotlight.lists.slot_types import SlotType
from slotlight.results import Kind
from slotlight.text.normal import base_language
from slotlight.text.tags import Span
from slotlight.text.words import Words
from slotlight.values.english.neighbours import EDGE, GLUE, JOINED, SMALL_WORDS, stand_in
from slotlight.values.english.sentence import is_move
from slotlight.values.english.zones import with_places
from slotlight.values.partial import is_broken
from slotlight.values.phrases import CONTACTS, CORE, UNKNOWN, Bindings, Phrase, apart, kernel

_MAX_PHRASE = 24  # words
_MAX_KEPT = 10  # words, of a run whose phrases are kept


class Run(Struct, frozen=True, gc=False):
    """What some adjacent words hold. Its positions count from the first of them."""

    length: int
    phrases: Sequence[Phrase]  # longest first
    tops: Sequence[Phrase]  # the longest sure ones that do not overlap
    kinds: Sequence[Span[str]]  # those of them that have a value
    matches: Sequence[Span[tuple[str, ...]]]
    matches_without_ranges: Sequence[Span[tuple[str, ...]]]
    readings: dict[Any, Any]  # of the spans in it, kept as long as the run is


class Found(Struct, frozen=True, gc=False):
    choices: Sequence[Span[tuple[str, ...]]]  # each value found, with the slot types that it suits
    runs: Sequence[tuple[int, Run]]  # each with its first word
    is_partial: bool = False  # the utterance is one phrase, of which these are only parts

    def run_at(self, word: int) -> tuple[int, Run | None]:
        for at, run in self.runs:
            if at <= word < at + run.length:
                return at, run
        return 0, None

    @property
    def kinds(self) -> list[Span[str]]:
        """(kind, first word, one past the last) of each value, whether or not a slot type is bound to that kind."""
        return [(kind, at + first, at + last) for at, run in self.runs for kind, first, last in run.kinds]


NOTHING = Found((), ())


class Finder:
    def __init__(self, slot_types: Iterable[SlotType], language: str) -> None:
        self.bindings, self._language = Bindings(slot_types), base_language(language)
        self.is_english = self._language == "en"
        self._short_run = lru_cache(maxsize=4096)(self._read_run)
        self._contacts = None
        if contacts := [kind for kind in CONTACTS if self.bindings.has(kind)]:
            from slotlight.values.contacts import Contacts

            self._contacts = Contacts(contacts, language)
        if self.bindings.kinds:
            from slotlight.values.grammar import reader

            has = self.bindings.has
            self._reader = reader(english=self.is_english, currencies=has("money"), temperatures=has("temperature"))

    def find(self, words: Words) -> Found:
        if not self.bindings.kinds:
            return NOTHING
        written = self._heard(words)
        roles = list(map(self._reader.look_up, written))
        runs, is_partial = [], False
        for phrase in self._contacts.find(words, roles.count(CORE)) if self._contacts else ():
            length = phrase.last - phrase.first
            roles[phrase.first : phrase.last] = [UNKNOWN] * length  # the digits of a phone number are no other number
            runs.append((phrase.first, self._chosen(length, [Phrase(phrase.family, 0, length, True, phrase.readings)])))
        if CORE in roles:
            runs += self._runs(words, written, roles)
            is_partial = roles.count(UNKNOWN) <= 1 and self._is_partial(words, written, roles, runs)
        if not runs:
            return NOTHING
        choices = []
        for at, run in runs:
            has_range = run.matches is not run.matches_without_ranges
            matches = run.matches_without_ranges if has_range and is_move(map(str.lower, written)) else run.matches
            choices += [(slots, at + first, at + last) for slots, first, last in matches]
        return Found(choices, runs, is_partial)

    def read(self, kind: Kind, words: Words, first: int, last: int) -> list[Phrase]:
        """The readings of just these words, taken whole, as a slot of this kind is known to be there."""
        if self._contacts and kind in CONTACTS:
            value = self._contacts.normal_form(kind, words.text[slice(*words.extent(first, last))])
            return [Phrase(kind, 0, last - first, True, (value,))] if value else []
        written = self._heard(words)[first:last]
        if len(written) > _MAX_PHRASE or written[0] == JOINED or not all(map(self._reader.look_up, written)):
            return []
        gaps = _gaps(words, first, last)
        run = self._run(tuple(written), (" ", *gaps[1:]) if first else gaps, None, None)
        return [phrase for phrase in run.phrases if phrase.covers(0, last - first)]

    def _heard(self, words: Words) -> list[str]:
        if self.is_english:
            written = words.written
            may_name_a_zone = "time" in written or "Time" in written or "TIME" in written or "/" in words.text
            return with_places(written, self._reader.ends_a_time) if may_name_a_zone else written
        from slotlight.values.foreign import with_digits

        return with_digits(tuple(words.written), self._language)

    def _runs(self, words: Words, written: list[str], roles: list[int]) -> list[tuple[int, Run]]:
        runs, last, length = [], 0, len(roles)
        roles = [*roles, UNKNOWN, CORE]  # so that both searches end
        while (core := roles.index(CORE, last)) < length:
            first, last = core, roles.index(UNKNOWN, core)
            while first and roles[first - 1]:
                first -= 1
            end = last
            while written[end - 1] in GLUE:
                end -= 1
            gaps = _gaps(words, first, min(end + 1, length))
            before = stand_in(written[first - 1]) if first and gaps[0].strip() in ("", "-") else EDGE
            after = stand_in(written[end]) if end < length and gaps[-1] == " " else EDGE
            runs.append((first, self._run(tuple(written[first:end]), gaps[: end - first], before, after)))
        return runs

    def _run(self, written: Sequence[str], gaps: Sequence[str], before: str | None, after: str | None) -> Run:
        return (self._short_run if len(written) <= _MAX_KEPT else self._read_run)(written, gaps, before, after)

    def _read_run(self, written: Sequence[str], gaps: Sequence[str], before: str | None, after: str | None) -> Run:
        return self._chosen(len(written), self._reader.read(written, gaps, before, after))

    def _chosen(self, length: int, phrases: Sequence[Phrase]) -> Run:
        tops = apart(phrase for phrase in phrases if phrase.is_sure)
        if not tops:
            return Run(length, phrases, (), (), (), (), {})
        matches = self._matches(tops, phrases, ranges=True)
        parted = self._matches(tops, phrases, ranges=False) if any(top.is_range for top in tops) else matches
        return Run(
            length,
            phrases,
            tops,
            [(top.kind, *kernel(top, phrases)) for top in tops if top.readings],
            matches,
            parted,
            {},
        )

    def _matches(
        self, tops: Sequence[Phrase], phrases: Sequence[Phrase], *, ranges: bool
    ) -> list[Span[tuple[str, ...]]]:
        claims = (claim for top in tops for claim in self.bindings.claims(top, phrases, ranges=ranges))
        return [(slots, *kernel(phrase, phrases)) for phrase, slots in claims]

    def _is_partial(self, words: Words, written: list[str], roles: list[int], runs: list[tuple[int, Run]]) -> bool:
        tops = [(top, at) for at, run in runs for top in run.tops]
        if UNKNOWN in roles:
            odd = roles.index(UNKNOWN)
            halves = {(at + top.first, at + top.last) for top, at in tops if top.family == "moment"}
            # "Friday dinner at seven" has two whole values.
            return halves != {(0, odd), (odd + 1, len(written))} and self._is_one_without(words, written, odd)
        if len(tops) == 1 and tops[0][0].last - tops[0][0].first == len(written):
            return False
        spans = [(top.family, at + top.first + top.lead, at + top.last) for top, at in tops]
        return is_broken(written, roles, spans, {at for _, at, _ in spans if self._reader.is_numeral(written[at])})

    def knows(self, words: Words) -> bool:
        return all(map(self._reader.look_up, self._heard(words)))

    def is_garbled(self, words: Words) -> bool:
        """Whether the utterance is one phrase but for an unknown word: "next available Friday", "Holi of next year"."""
        written = self._heard(words)
        unknown = [at for at, word in enumerate(written) if self._reader.look_up(word) == UNKNOWN]
        if unknown == [0]:
            return len(written) > 2 and written[1] == "of"
        return len(unknown) == 1 and self._is_one_without(words, written, unknown[0])

    def _is_one_without(self, words: Words, written: list[str], odd: int) -> bool:
        if not 0 < odd < len(written) - 1 < _MAX_PHRASE or written[odd].lower() in SMALL_WORDS:
            return False
        gaps = _gaps(words, 0, len(written))
        run = self._run((*written[:odd], *written[odd + 1 :]), gaps[:odd] + gaps[odd + 1 :], None, None)
        return any(phrase.readings and phrase.covers(0, len(written) - 1) for phrase in run.phrases)


def _gaps(words: Words, first: int, last: int) -> tuple[str, ...]:
    """The text before each word."""
    text, offsets = words.text, words.offsets
    return tuple([text[offsets[at - 1][1] if at else 0 : offsets[at][0]] for at in range(first, last)])
