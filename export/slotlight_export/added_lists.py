"""The lists that `--lexicon` adds. They belong to the bundle, so an export that replaces it keeps them."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from slotlight.bundle.archive import read_bundle
from slotlight.errors import BundleError, SlotlightError
from slotlight.lists.slot_types import SlotType, merge_slot_types
from slotlight_training.run import Record


def added_lists(record: Record, given: Sequence[SlotType], replaced: Path | None) -> list[SlotType]:
    """Those that the `replaced` bundle had and that are not `given` again, then those that are."""
    known = {*record.labels.lexicon_types, *(entry.slot for entry in record.lexicon)}
    kept = _kept(replaced, record, known) if replaced and replaced.is_file() else []
    for lines, what, fix in (
        (given, "The lexicon names", f'use one of {sorted(known)}, or give a new type "match": "anywhere"'),
        (kept, f"{replaced} has lists that `--lexicon` added for", "give -o another name, or add --fresh-lexicon"),
    ):
        # A name that is only misspelt would otherwise make a slot type of its own.
        free = {entry.slot for entry in (*kept, *given) if entry.match == "anywhere"}
        if unknown := {entry.slot for entry in lines} - known - free:
            raise SlotlightError(f"{what} slot types that the model lacks: {sorted(unknown)}.\n  fix: {fix}")
    return [*_beyond(kept, given), *given]


def _kept(path: Path, record: Record, known: set[str]) -> list[SlotType]:
    try:
        bundle = read_bundle(path)
    except BundleError:  # exporting it again is the fix for that
        return []
    if bundle.manifest.format > 1:
        return merge_slot_types(bundle.lexicon[len(bundle.lexicon) - bundle.manifest.added_lists :])
    # Format 1 does not say which lists were added: they are what the run lacks.
    return list(_beyond([entry for entry in bundle.lexicon if entry.slot in known], record.lexicon))


def _beyond(lines: Sequence[SlotType], others: Sequence[SlotType]) -> Iterator[SlotType]:
    """What the lines say and the others do not. A wording that the others give to another value goes with them."""
    by_slot = {entry.slot: entry for entry in merge_slot_types(others)}
    for entry in lines:
        other = by_slot.get(entry.slot, SlotType(entry.slot))
        taken = {phrase.casefold() for phrase, _ in other.phrases()}
        values = {value: [one for one in said if one.casefold() not in taken] for value, said in entry.values.items()}
        values = {value: said for value, said in values.items() if said or value.casefold() not in taken}
        rest = replace(entry, values=values, patterns=[each for each in entry.patterns if each not in other.patterns])
        if rest.merged(other) != SlotType(entry.slot).merged(other):
            yield rest
