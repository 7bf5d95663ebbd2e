"""What readers write to. Every example passes through `Reading.add`, which makes it safe to train on."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import Any

import hassil
from msgspec.structs import replace

from slotlight.limits import Limits
from slotlight.lists.slot_types import SlotType
from slotlight.text.normal import base_language
from slotlight.text.words import find_words
from slotlight_training.data.dataset import Dataset, Example, Implied, Span, Split
from slotlight_training.data.entities import Entities
from slotlight_training.data.faults import Fault, Faults
from slotlight_training.data.joining import join
from slotlight_training.data.spellings import respelt

MAX_CHARACTERS = Limits().characters
UNCORRECTED = "lines of a review log that nobody has corrected"


def check_length(text: str, origin: str, limit: int = MAX_CHARACTERS) -> None:
    if len(text) > limit:
        raise Fault(origin, f"the example is longer than {limit:,} characters", "shorten or remove it")


def word_edges(text: str, spans: list[Span]) -> int:
    """How many of the spans' starts and ends are those of words."""
    words = find_words(text).offsets
    starts, ends = {start for start, _ in words}, {end for _, end in words}
    return sum((span.start in starts) + (span.end in ends) for span in spans)


class Reading:
    """The state of one `load`."""

    def __init__(self, wanted: str | None) -> None:
        self.wanted = wanted
        self.file_split: Split | None = None  # where the file being read lies in a folder of splits
        self.skipped: set[Split] = set()
        self.faults = Faults()
        self.bad_examples = Faults()  # in another product's data: these are left out, and the rest is read
        self.examples: list[Example] = []
        self.slot_types: list[SlotType] = []
        self.languages: set[str] = set()
        self.left_out: Counter[str] = Counter()
        self.entities = Entities(self.left_out)
        # What one file of a project tells of another.
        self.hassil_files: list[hassil.Intents] = []
        self.rhasspy_rules: dict[str, tuple[str, str]] = {}
        self.alexa_locales: list[tuple[str, Callable[[], None]]] = []
        self.rasa_entities: set[str] = set()  # those that a domain names
        self._sound = 0
        self._has_intents = False
        self._later: list[tuple[Split | None, Callable[[], None]]] = []

    def add(
        self,
        origin: str,
        text: str,
        intent: str | None,
        spans: Iterable[Span] = (),
        split: Split | None = None,
        *,
        may_nest: bool = False,
        expect: Iterable[str] = (),
        implied: Implied | None = None,
        rasa: dict[str, Any] | None = None,
    ) -> None:
        """Keep an example, unless it is of another split. Raises its first fault."""
        if split and self.wanted not in (None, split):
            self.skipped.add(split)
            self._sound += 1
            return
        check_length(text, origin)
        if not text.strip():
            raise Fault(origin, "the example has no text", "write its text, or remove it")
        if intent is not None and not (intent := intent.strip()):
            raise Fault(origin, "the example's intent is empty", "name its intent, or remove the example")
        slots = [replace(span, name=span.name.strip()) for span in spans]
        if slots and (composed := unicodedata.normalize("NFC", text)) != text:
            # Some programs decompose accents as they save, after the offsets were counted.
            is_aligned = word_edges(composed, slots) == 2 * len(slots) > word_edges(text, slots)
            text = composed if is_aligned else text
        for span in slots:
            if not span.name:
                raise Fault(origin, "a slot has no name", "name it")
            if not 0 <= span.start < span.end <= len(text):
                cause = f"the slot {span.name} runs from {span.start} to {span.end} in a text of {len(text)} characters"
                raise Fault(origin, cause, "count characters from 0, and end the slot after its start, inside the text")
        slots = sorted(self._innermost(slots) if may_nest else slots, key=lambda span: span.start)
        for first, second in pairwise(slots):
            if second.start < first.end:
                raise Fault(origin, f"the slots {first.name} and {second.name} overlap", "shorten or remove one")
        split = split or self.file_split
        self.examples.append(
            Example(text, intent, tuple(slots), origin, split, tuple(expect), implied or {}, rasa or {})
        )
        self._sound += 1
        self._has_intents |= intent is not None

    def add_unlabelled(self, origin: str, text: str) -> None:
        """In data with slots alone, this is a text that has none. Among intents, it is one that nobody has labelled."""

        def add() -> None:
            if self._has_intents:
                self.leave_out("texts that nobody has labelled")
                return
            with self.bad_examples:
                self.add(origin, text, None)

        self.after_all_files(add)

    def _innermost(self, spans: list[Span]) -> Iterator[Span]:
        """Of spans that overlap, the shortest, and of those the first."""
        taken: set[int] = set()
        for span in sorted(dict.fromkeys(spans), key=lambda span: span.end - span.start):
            if taken.isdisjoint(characters := range(span.start, span.end)):
                taken.update(characters)
                yield span
            else:
                self.leave_out(f"spans that hold or overlap another span ({span.name})")

    def choose_language(self, found: list[str], default: str, what: str = "files") -> set[str]:
        """Of the locales that an agent's files are in, those of its default language, or else of its commonest."""
        counts = Counter(map(base_language, found))
        language = base_language(default)
        language = language if language in counts or not counts else counts.most_common()[0][0]
        self.languages.add(language)
        for locale in found:
            if (other := base_language(locale)) != language:
                self.leave_out(f"{what} in another language than {language} ({other})")
        return {locale for locale in found if base_language(locale) == language}

    def leave_out(self, what: str, count: int = 1) -> None:
        if count:
            self.left_out[what] += count

    def after_all_files(self, step: Callable[[], None]) -> None:
        self._later.append((self.file_split, step))

    def finish(self) -> Dataset:
        for split, step in self._later:
            self.file_split = split
            with self.faults:
                step()
        bad = self.bad_examples.listed()
        if len(bad) > self._sound:  # the cause is then the file, or how it is read
            for fault in bad:
                self.faults.add(fault)
        self.faults.raise_any()
        faulty = [f"{fault.origin}: {fault.cause}" for fault in bad]
        self.leave_out(f"examples with a fault (such as {''.join(faulty[:1])})", len(faulty))
        slot_types = join(self.entities, self.examples, self.slot_types, self.left_out)
        languages = sorted(self.languages - {""})
        if len(set(map(base_language, languages))) > 1:
            self.leave_out(f"languages, as the files name several ({', '.join(languages)})", len(languages))
            languages = []
        language = languages[0] if languages else None
        rasa = self.entities.for_rasa
        return respelt(Dataset(self.examples, slot_types, language, self.left_out, faulty=faulty, rasa=rasa))
