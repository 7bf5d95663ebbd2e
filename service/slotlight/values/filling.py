"""The model's spans, with the values that the grammar finds beside them."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from slotlight.bundle.archive import Bundle
from slotlight.bundle.labels import SlotLabel
from slotlight.network import graph
from slotlight.network.decoder import Decoder
from slotlight.results import Explanation
from slotlight.text.normal import normalise
from slotlight.text.tags import ScoredSpan
from slotlight.text.words import Words
from slotlight.values.english.neighbours import FILLERS, SMALL_WORDS
from slotlight.values.finder import Finder, Found
from slotlight.values.phrases import Phrase, families_for, kernel

# The least probability at which the tagger's second thoughts say which slot type a value has.
_VOTE = 0.2
_LINKS = ("the", "of", "and", "a")


class SpanFiller:
    """`labels` are the model's, then one for each built-in slot type that no example labelled."""

    def __init__(self, bundle: Bundle, finder: Finder) -> None:
        self._finder, self._kinds, self._transitions = finder, finder.bindings.kinds, bundle.transitions
        learned = bundle.manifest.labels
        self._learned = len(learned.slots)
        self._fills = bundle.manifest.format > 1  # a stored bundle keeps the slots that it was tested with
        self.labels = (*learned.slots, *(SlotLabel(slot) for slot in self._kinds if slot not in learned.slot_types))
        self._numbers = {slot: [n for n, label in enumerate(self.labels) if label.name == slot] for slot in self._kinds}

    @cached_property
    def _decoder(self) -> Decoder:
        return Decoder(self._transitions)

    def fill(
        self, words: Words, spans: list[ScoredSpan], found: Found, outputs: graph.Outputs, expect: Collection[str]
    ) -> list[ScoredSpan]:
        expected = [slot for slot in expect if slot in self._kinds] if expect else ()
        if expected and (answer := self._bare_answer(words, found, expected)):
            return [answer]
        if found.is_partial or not found.runs or (self._finder.is_garbled(words) if expected else not self._fills):
            return spans
        filled = self._united(words, spans, found) if len(spans) > 1 else list(spans)
        for slots, first, last in (*self._asked_for(words, found, expected), *found.choices):
            is_free = all(span[2] <= first or last <= span[1] for span in filled)
            if is_free and (span := self._labelled(slots, first, last, outputs, expected)):
                filled.append(span)
        if expected and all(self.labels[span[0]].name not in expected for span in filled):
            # What was asked for is missing, though every word is one of a value: the others are parts of it.
            left = [at for at in _said(words) if all(not span[1] <= at < span[2] for span in filled)]
            if any(words.written[at].lower() not in SMALL_WORDS for at in left) and self._finder.knows(words):
                return spans
        return sorted(filled, key=lambda span: span[1])

    def learned(self, spans: Sequence[ScoredSpan]) -> list[ScoredSpan]:
        """Those whose slot type the model has attention for."""
        return [span for span in spans if span[0] < self._learned]

    def explain_the_rest(self, explanation: Explanation, spans: Sequence[ScoredSpan], length: int) -> None:
        """Add a row for each other span. The grammar read its words, and weighed none above another."""
        for at, (label, first, last, _) in enumerate(spans):
            if label >= self._learned:
                explanation.slots.insert(at, [(first <= word < last) / (last - first) for word in range(length)])

    def _united(self, words: Words, spans: list[ScoredSpan], found: Found) -> list[ScoredSpan]:
        """Two spans of one label in one phrase are one value: "[Monday] the [22nd]"."""
        united = spans[:1]
        for span in spans[1:]:
            label, first, last, confidence = united[-1]
            is_next = span[0] == label and all(word.lower() in _LINKS for word in words.written[last : span[1]])
            if is_next and self.labels[label].name in self._kinds:
                tops = (top for at, run in found.runs for top in run.tops if top.covers(first - at, span[2] - at))
                if any(top.readings and not top.is_range for top in tops):
                    united[-1] = label, first, span[2], min(confidence, span[3])
                    continue
            united.append(span)
        return united

    def _bare_answer(self, words: Words, found: Found, expected: Sequence[str]) -> ScoredSpan | None:
        """An utterance that says one value and nothing else, for the expected slot type that suits it best."""
        said = _said(words) or [0]
        for first, last in dict.fromkeys([(0, len(words)), *((at, said[-1] + 1) for at in range(said[0] + 1)[-3:])]):
            suits = [
                (slot not in self._finder.bindings.slots_for(phrase), rank, not phrase.is_sure, order, slot)
                for order, slot in enumerate(expected)
                for phrase in self._finder.read(self._kinds[slot], words, first, last)
                for rank, family in enumerate(families_for(self._kinds[slot]))
                if family == phrase.family and phrase.readings
            ]
            if suits and not self._has_parts(found, first, last, expected):
                return self._numbers[min(suits)[-1]][0], first, last, 1.0
        return None

    def _has_parts(self, found: Found, first: int, last: int, expected: Sequence[str]) -> bool:
        """Whether the answer is a day with a time, where each has a slot type of its own."""
        is_one = any(top.covers(first - at, last - at) for at, run in found.runs for top in run.tops)
        asked = [slots for slots, *_ in found.choices if any(slot in expected for slot in slots)]
        return is_one and len(found.choices) > 1 and bool(asked) and not found.is_partial

    def _asked_for(
        self, words: Words, found: Found, expected: Sequence[str]
    ) -> Iterator[tuple[Sequence[str], int, int]]:
        """In a longer utterance, an expected slot type also takes what suits it less well: "send 50" for money."""
        for at, run in found.runs if expected else ():
            for top in run.tops:
                best = self._finder.bindings.slots_for(top)
                following = words.written[at + top.last :][:1]
                slots = [slot for slot in expected if slot in best] or [
                    slot
                    for slot in expected
                    if top.family in families_for(self._kinds[slot]) and _may_stand_in(top, best, following)
                ]
                is_parted = sum(top.covers(first, last) for _, first, last in run.matches) > 1
                if slots and top.readings and not is_parted:
                    first, last = kernel(top, run.phrases)
                    yield slots, at + first, at + last

    def _labelled(
        self, slots: Sequence[str], first: int, last: int, outputs: graph.Outputs, expected: Sequence[str]
    ) -> ScoredSpan | None:
        """Where several slot types suit a value and nothing says which has it, none does."""
        numbers = [number for slot in slots for number in self._numbers[slot]]
        # That a number is the one slot type bound to numbers goes without saying only if that is what it is called.
        kind = self._kinds[slots[0]]
        is_general = (
            slots[0] in expected or numbers[0] >= self._learned or kind not in ("number", "ordinal") or slots[0] == kind
        )
        if len(numbers) == 1 and is_general:
            return numbers[0], first, last, 1.0
        if learned := [(number, first, last) for number in numbers if number < self._learned]:
            votes = self._decoder.span_probabilities(outputs[graph.EMISSIONS], learned)
            if (vote := max(votes)) >= _VOTE:
                return *learned[votes.index(vote)], vote
        unlearned = [number for number in numbers if number >= self._learned]
        if len(unlearned) > 1:
            unlearned = [number for number in unlearned if self.labels[number].name == kind]
        return (unlearned[0], first, last, 1.0) if unlearned else None


def _said(words: Words) -> list[int]:
    return [at for at, word in enumerate(words.written) if normalise(word) not in FILLERS]


def _may_stand_in(top: Phrase, best: Sequence[str], following: Sequence[str]) -> bool:
    """A time can, and a number with no unknown unit. An amount with a slot type of its own is no mere number."""
    if top.family == "number":
        return all(word.lower() in SMALL_WORDS or word.lower() in FILLERS for word in following)
    return not best or top.family == "moment"
