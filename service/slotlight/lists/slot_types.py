"""A slot type's values, patterns and built-in type, as data files and bundles store them."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from slotlight.results import Kind

Matching = Literal["anywhere", "fitting", "never"]


class SlotType(Struct, frozen=True, forbid_unknown_fields=True):
    """What is known of a slot type besides its examples. `values` maps each canonical value to its synonyms.

    A `closed` type has no value but those, and those of its patterns. An `exact` one takes no near spelling of them.
    `match` says where they make a slot that the tagger did not find: `anywhere`, in a `fitting` place, or `never`.
    By default it is `fitting` for a type that examples label, and `anywhere` for any other.
    """

    slot: str
    values: dict[str, list[str]] = {}
    patterns: list[str] = []
    builtin: Kind | None = None
    # Unset, these are not written, so that a release that lacks them still reads the line.
    closed: bool | UnsetType = UNSET
    exact: bool | UnsetType = UNSET
    match: Matching | UnsetType = UNSET

    def merged(self, other: SlotType) -> SlotType:
        """Both sets of values and patterns. Where both have a setting, `other` decides."""
        values = self.values | {
            value: list(dict.fromkeys(self.values.get(value, []) + synonyms))
            for value, synonyms in other.values.items()
        }
        patterns = list(dict.fromkeys(self.patterns + other.patterns))
        return SlotType(
            self.slot,
            values,
            patterns,
            other.builtin or self.builtin,
            self.closed if other.closed is UNSET else other.closed,
            self.exact if other.exact is UNSET else other.exact,
            other.match or self.match,
        )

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
