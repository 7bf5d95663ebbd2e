"""Other products define entities apart from the slots that take them. This gathers both, from every file."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from slotlight.errors import SlotlightError
from slotlight.lists.lexicon import compile_pattern
from slotlight.results import Kind


class Entity(Struct):
    values: dict[str, list[str]] = {}
    patterns: list[str] = []
    included: list[str] = []  # entities whose values are its own too
    is_closed: bool = False  # its product returns no value but these
    is_partial: bool = False  # it has values that the data does not give, or that could not be carried over
    is_exact: bool = False  # its product was told to take no near spelling
    is_dictionary: bool = False  # its product finds it by matching alone, in any sentence


class Entities:
    def __init__(self, left_out: Counter[str]) -> None:
        self._left_out = left_out
        self.named: defaultdict[str, Entity] = defaultdict(Entity)
        self.builtins: dict[str, Kind | None] = {}
        self.taken_by: defaultdict[str, dict[str, None]] = defaultdict(dict)
        self.synonyms: list[tuple[str, list[str]]] = []  # those that name no entity
        self.lookups: defaultdict[str, list[str]] = defaultdict(list)
        self.for_rasa: list[dict[str, Any]] = []  # what of Rasa's blocks the slot types do not tell

    def __getitem__(self, entity: str) -> Entity:
        return self.named[entity]

    def add_value(self, entity: str, value: str, synonyms: Iterable[str] = ()) -> None:
        if value := value.strip():
            others = (synonym.strip() for synonym in synonyms)
            self[entity].values.setdefault(value, []).extend(other for other in others if other not in ("", value))

    def add_pattern(self, entity: str, pattern: str) -> bool:
        """Add the pattern if it can be used, and say whether it can."""
        try:
            compile_pattern(pattern)
        except SlotlightError:
            self._left_out[f"regular expressions that are not RE2 syntax ({entity})"] += 1
            self[entity].is_partial = True
            return False
        self[entity].patterns.append(pattern)
        return True

    def add_lookup(self, entity: str, value: str) -> None:
        """Add an entry of one of Rasa's lookup tables."""
        self.add_value(entity, value)
        self.lookups[entity].append(value)

    def add_builtin(self, entity: str, kind: Kind | None) -> None:
        """Declare another product's built-in type. `kind` is None if it has no counterpart here."""
        self.builtins[entity] = kind

    def bind(self, slot: str, entity: str) -> None:
        self.taken_by[slot][entity] = None

    def taken(self, slot: str) -> list[str]:
        """The entities that a slot takes its values from. One that is bound to none takes that of its own name."""
        entities = list(self.taken_by.get(slot) or [slot])
        for entity in entities:
            entities += [other for other in self[entity].included if other not in entities]
        return entities
