"""Finds the values of a bundle's built-in types in running text, whatever the present and the request's options."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct

from slotlight.lists.slot_types import SlotType
from slotlight.results import Kind
from slotlight.text.normal import base_language
from slotlight.text.tags import Span
from slotlight.text.words import Words
from slotlight.values.english.neighbours import EDGE, GLUE, SMALL_WORDS, stand_in
from slotlight.values.english.sentence import is_move
from slotlight.values.phrases import CONTACTS, Bindings, Phrase, apart

_MAX_PHRASE = 24  # words
_MAX_RUN = 64


class Run(Struct, frozen=True, gc=False):
    """What some adjacent words hold. Its positions count from the first of them."""

    phrases: Sequence[Phrase]  # longest first
    tops: Sequence[Phrase]  # the longest sure ones that do not overlap
    kinds: Sequence[Span[str]]  # those of them that have a value
    matches: Sequence[Span[tuple[str, ...]]]
    matches_without_ranges: Sequence[Span[tuple[str, ...]]]


class Found(Struct, frozen=True, gc=False):
    choices: Sequence[Span[tuple[str, ...]]]  # each value found, with the slot types that it suits
    runs: Sequence[tuple[int, Run]]  # each with its first word

    @property
    def kinds(self) -> list[Span[str]]:
        """(kind, first word, one past the last) of each value, whether or not a slot type is bound to that kind."""
        return [(kind, at + first, at + last) for at, run in self.runs for kind, first, last in run.kinds]


NOTHING = Found((), ())


class Finder:
    def __init__(self, slot_types: Iterable[SlotType], language: str) -> None:
        self.bindings, self._language = Bindings(slot_types), language
        self.is_english = base_language(language) == "en"
        self._contacts = [kind for kind in CONTACTS if self.bindings.has(kind)]
        self._run = lru_cache(maxsize=4096)(self._read_run)
        if self.bindings.kinds:
            from slotlight.values.grammar import reader

            self._reader = reader(english=self.is_english, currencies=self.bindings.has("money"))

    def find(self, words: Words) -> Found:
        if not self.bindings.kinds:
            return NOTHING
        written = self._heard(words)
        roles = list(map(self._reader.look_up, written))
        runs = self._contact_runs(words, roles) if self._contacts else []
        if 2 in roles and not (roles.count(0) == 1 and self._is_garbled(words, written, roles.index(0))):
            runs += self._runs(words, written, roles)
        if not runs:
            return NOTHING
        choices = []
        for at, run in runs:
            has_range = run.matches is not run.matches_without_ranges
            matches = run.matches_without_ranges if has_range and is_move(written) else run.matches
            choices += [(slots, at + first, at + last) for slots, first, last in matches]
        return Found(choices, runs)

    def read(self, kind: Kind, words: Words, first: int, last: int) -> list[Phrase]:
        """The readings of just these words, taken whole, as a slot of this kind is known to be there."""
        if kind in CONTACTS:
            from slotlight.values.contacts import normal_form

            value = normal_form(kind, words.text[slice(*words.extent(first, last))], self._language)
            return [Phrase(kind, 0, last - first, True, (value,))] if value else []
        written = self._heard(words)[first:last]
        if len(written) > _MAX_PHRASE or written[0] == "_" or not all(map(self._reader.look_up, written)):
            return []
        gaps = _gaps(words, first, last)
        run = self._run(tuple(written), (" ", *gaps[1:]) if first else gaps, None, None)
        return [phrase for phrase in run.phrases if phrase.covers(0, last - first)]

    def _heard(self, words: Words) -> list[str]:
        if self.is_english:
            return words.written
        from slotlight.values.foreign import with_digits

        return with_digits(tuple(words.written), base_language(self._language))

    def _runs(self, words: Words, written: list[str], roles: list[int]) -> list[tuple[int, Run]]:
        runs, last, length = [], 0, len(roles)
        roles += 0, 2  # so that both searches end
        while (core := roles.index(2, last)) < length:
            first, last = core, roles.index(0, core)
            while first and roles[first - 1]:
                first -= 1
            end = last
            while written[end - 1] in GLUE:
                end -= 1
            gaps = _gaps(words, first, min(end + 1, length))
            before = stand_in(written[first - 1]) if first and gaps[0].strip() in ("", "-") else EDGE
            after = stand_in(written[end]) if end < length and gaps[-1] == " " else EDGE
            if end - first <= _MAX_RUN:
                runs.append((first, self._run(tuple(written[first:end]), gaps[: end - first], before, after)))
        return runs

    def _read_run(self, written: Sequence[str], gaps: Sequence[str], before: str | None, after: str | None) -> Run:
        return self._chosen(self._reader.read(written, gaps, before, after))

    def _chosen(self, phrases: Sequence[Phrase]) -> Run:
        tops = apart(phrase for phrase in phrases if phrase.is_sure)
        matches = self._matches(tops, phrases, ranges=True)
        parted = self._matches(tops, phrases, ranges=False) if any(top.is_range for top in tops) else matches
        return Run(phrases, tops, [(top.kind, *kernel(top, phrases)) for top in tops if top.readings], matches, parted)

    def _matches(
        self, tops: Sequence[Phrase], phrases: Sequence[Phrase], *, ranges: bool
    ) -> list[Span[tuple[str, ...]]]:
        claims = (claim for top in tops for claim in self.bindings.claims(top, phrases, ranges=ranges))
        return [(slots, *kernel(phrase, phrases)) for phrase, slots in claims]

    def _contact_runs(self, words: Words, roles: list[int]) -> list[tuple[int, Run]]:
        """Their words are struck from `roles`: the digits of a phone number are no other number."""
        from slotlight.values.contacts import find_contacts

        runs = []
        for phrase in find_contacts(self._contacts, words, self._language):
            length = phrase.last - phrase.first
            roles[phrase.first : phrase.last] = [0] * length
            runs.append((phrase.first, self._chosen([Phrase(phrase.family, 0, length, True, phrase.readings)])))
        return runs

    def _is_garbled(self, words: Words, written: list[str], odd: int) -> bool:
        """Whether the utterance is one value but for an unknown word inside it, as in "next available Friday"."""
        if not 0 < odd < len(written) - 1 < _MAX_PHRASE or written[odd].lower() in SMALL_WORDS:
            return False
        gaps = _gaps(words, 0, len(written))
        run = self._run((*written[:odd], *written[odd + 1 :]), gaps[:odd] + gaps[odd + 1 :], EDGE, EDGE)
        if not any(top.readings and top.covers(0, len(written) - 1) for top in run.tops):
            return False
        halves = {(p.first, p.last) for p in run.phrases if p.family == "moment" and p.is_sure}
        return not halves >= {(0, odd), (odd, len(written) - 1)}  # "Friday dinner at seven" has two whole values


def kernel(phrase: Phrase, phrases: Sequence[Phrase]) -> tuple[int, int]:
    """The fewest of its words that say the same: "seven" in "at seven"."""
    for inner in reversed(phrases):
        is_tail = inner.family == phrase.family and inner.last == phrase.last and inner.first >= phrase.first
        if is_tail and inner.readings[: len(phrase.readings)] == phrase.readings:
            return inner.first, inner.last
    return phrase.first, phrase.last


def _gaps(words: Words, first: int, last: int) -> tuple[str, ...]:
    """The text before each word."""
    text, offsets = words.text, words.offsets
    return tuple([text[offsets[at - 1][1] if at else 0 : offsets[at][0]] for at in range(first, last)])
