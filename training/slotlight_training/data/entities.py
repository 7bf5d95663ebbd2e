"""Other products define entities apart from the slots that take them. This joins the two into slot types."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from slotlight.errors import SlotlightError
from slotlight.lists.lexicon import compile_pattern
from slotlight.lists.slot_types import SlotType, merge_slot_types
from slotlight.results import Kind
from slotlight_training.data.dataset import Example

_CALENDAR_KINDS = {"date", "time", "datetime", "interval"}


class Entities:
    """Gathers definitions from every file, since an entity and its use are often in different ones."""

    def __init__(self, left_out: Counter[str]) -> None:
        self._left_out = left_out
        self._values: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
        self._patterns: defaultdict[str, list[str]] = defaultdict(list)
        self._builtins: dict[str, Kind | None] = {}
        self._taken_by: defaultdict[str, dict[str, None]] = defaultdict(dict)
        self._included: defaultdict[str, list[str]] = defaultdict(list)
        self._synonyms: list[tuple[str, list[str]]] = []
        self._lookups: defaultdict[str, list[str]] = defaultdict(list)
        self.for_rasa: list[dict[str, Any]] = []  # what of Rasa's blocks the slot types do not tell

    def add_value(self, entity: str, value: str, synonyms: Iterable[str] = ()) -> None:
        if value := value.strip():
            others = (synonym.strip() for synonym in synonyms)
            self._values[entity].setdefault(value, []).extend(other for other in others if other not in ("", value))

    def add_pattern(self, entity: str, pattern: str) -> bool:
        """Add the pattern if it can be used, and say whether it can."""
        try:
            compile_pattern(pattern)
        except SlotlightError:
            self._left_out["regular expressions that are not RE2 syntax"] += 1
            return False
        self._patterns[entity].append(pattern)
        return True

    def add_lookup(self, entity: str, value: str) -> None:
        """Add an entry of one of Rasa's lookup tables."""
        self.add_value(entity, value)
        self._lookups[entity].append(value)

    def add_builtin(self, entity: str, kind: Kind | None) -> None:
        """Declare another product's built-in type. `kind` is None if it has no counterpart here."""
        self._builtins[entity] = kind

    def add_synonyms(self, value: str, synonyms: list[str]) -> None:
        """Add synonyms that name no entity. They go to each slot type that has one of their wordings."""
        self._synonyms.append((value, synonyms))

    def bind(self, slot: str, entity: str) -> None:
        self._taken_by[slot][entity] = None

    def include(self, entity: str, other: str) -> None:
        """Let any value of `other` be a value of `entity`."""
        self._included[entity].append(other)

    def values(self, entity: str) -> dict[str, list[str]]:
        return self._values.get(entity, {})

    def kind(self, entity: str) -> Kind | None:
        return self._builtins.get(entity)

    def slot_types(self, examples: Sequence[Example], declared: Sequence[SlotType]) -> list[SlotType]:
        """The `declared` slot types, with all that the entities and the examples' canonical values add."""
        wordings: defaultdict[str, set[str]] = defaultdict(set)
        for example in examples:
            for span in example.slots:
                wording = example.text[span.start : span.end]
                wordings[span.name].add(wording.casefold())
                if span.value is not None:
                    self.add_value(span.name, span.value, [wording])
        taken = {slot: self._taken(slot) for slot in [*wordings, *self._taken_by]}
        # A built-in type is found by its grammar, so its slot needs no labelled example.
        taken = {slot: taken[slot] for slot in taken if slot in wordings or any(map(self.kind, taken[slot]))}
        used = {entity for entities in taken.values() for entity in entities}
        taken |= {entity: [entity] for entity in [*self._values, *self._patterns] if entity not in used}
        for entity in [entity for entity, kind in self._builtins.items() if kind is None]:
            if entity not in used:
                self._left_out[f"built-in types that have no counterpart here and no labelled example ({entity})"] += 1
            else:
                self._left_out[f"built-in types whose slots are learned from the examples alone ({entity})"] += 1
        found = [entry for slot, entities in taken.items() for entry in self._entries(slot, entities)]
        found += declared
        found += self._place_synonyms(found, wordings)
        merged = merge_slot_types(found)
        for entry in merged:
            if with_synonyms := [value for value in self._lookups[entry.slot] if entry.values.get(value)]:
                self.for_rasa.append({"lookup": entry.slot, "examples": with_synonyms})
        return merged

    def _taken(self, slot: str) -> list[str]:
        entities = [slot, *self._taken_by.get(slot, ())]
        for entity in entities:
            entities += [other for other in self._included.get(entity, ()) if other not in entities]
        return entities

    def _entries(self, slot: str, entities: list[str]) -> Iterable[SlotType]:
        for entity in dict.fromkeys(entities):
            if entity in self._values or entity in self._patterns:
                # Merging into an empty entry drops repeats.
                yield SlotType(slot).merged(
                    SlotType(slot, self._values.get(entity, {}), self._patterns.get(entity, []))
                )
        kinds = {kind for entity in entities if (kind := self._builtins.get(entity))}
        if len(kinds) == 1:
            yield SlotType(slot, builtin=kinds.pop())
        elif kinds and kinds <= _CALENDAR_KINDS:
            yield SlotType(slot, builtin="datetime")
        elif kinds:
            self._left_out[f"built-in types of a slot that has several ({slot})"] += len(kinds)

    def _place_synonyms(self, slot_types: list[SlotType], wordings: defaultdict[str, set[str]]) -> list[SlotType]:
        for entry in slot_types:
            wordings[entry.slot].update(phrase.casefold() for phrase, _ in entry.phrases())
        placed: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
        for value, synonyms in self._synonyms:
            phrases = {phrase.casefold() for phrase in (value, *synonyms)}
            slots = [slot for slot, known in wordings.items() if not known.isdisjoint(phrases)]
            for slot in slots:
                placed[slot].setdefault(value, []).extend(synonym for synonym in synonyms if synonym != value)
            if not slots or value in synonyms:
                self.for_rasa.append({"synonym": value, "examples": synonyms})
            if not slots:
                self._left_out[f"synonyms that no labelled slot or lookup list shares a wording with ({value})"] += 1
        return [SlotType(slot).merged(SlotType(slot, values)) for slot, values in placed.items()]
