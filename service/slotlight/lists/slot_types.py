"""A slot type's values, patterns and built-in type, as data files and bundles store them."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from slotlight.results import Kind


class SlotType(Struct, frozen=True, forbid_unknown_fields=True):
    """What is known of a slot type besides its examples. `values` maps each canonical value to its synonyms."""

    slot: str
    values: dict[str, list[str]] = {}
    patterns: list[str] = []
    builtin: Kind | None = None

    def merged(self, other: SlotType) -> SlotType:
        """Both sets of values and patterns. Where the two name a built-in type, `other` decides."""
        values = self.values | {
            value: list(dict.fromkeys(self.values.get(value, []) + synonyms))
            for value, synonyms in other.values.items()
        }
        patterns = list(dict.fromkeys(self.patterns + other.patterns))
        return SlotType(self.slot, values, patterns, other.builtin or self.builtin)

    def phrases(self) -> Iterator[tuple[str, str]]:
        """Every wording, with its canonical value."""
        for value, synonyms in self.values.items():
            yield value, value
            for synonym in synonyms:
                yield synonym, value


def merge_slot_types(slot_types: Iterable[SlotType]) -> list[SlotType]:
    """One entry per slot name."""
    merged: dict[str, SlotType] = {}
    for entry in slot_types:
        merged[entry.slot] = merged[entry.slot].merged(entry) if entry.slot in merged else entry
    return list(merged.values())
