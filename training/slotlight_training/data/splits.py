"""Telling which split a name stands for."""

import re
from collections.abc import Sequence
from pathlib import Path

from slotlight_training.data.dataset import Split
from slotlight_training.data.faults import Fault

SPLIT_NAMES: dict[str, Split] = {
    "training": "train",
    "train": "train",
    "validation": "valid",
    "valid": "valid",
    "val": "valid",
    "dev": "valid",
    "testing": "test",
    "tests": "test",
    "test": "test",
}
_SPLIT_NAME = re.compile("|".join(SPLIT_NAMES))


def split_named(name: str, origin: str) -> Split:
    if split := SPLIT_NAMES.get(name.strip().lower()):
        return split
    raise Fault(origin, f"the split is {name!r}", "write train, dev or test")


def splits_of(entries: Sequence[Path]) -> list[Split | None]:
    """The split of each entry of a folder. Beside one that is held out, the rest are training data."""
    stems = [Path(entry.name.lower().removesuffix(".gz")).stem.removesuffix("_data") for entry in entries]
    siblings = set(stems)
    held_out = [_held_out(stem, siblings) for stem in stems]
    return [split or "train" for split in held_out] if any(held_out) else held_out


def _held_out(stem: str, siblings: set[str]) -> Split | None:
    """`test`, or `nlu_test` beside `nlu` or `nlu_train`. Alone, `speed_test` may well be an intent's file."""
    for match in _SPLIT_NAME.finditer(stem):
        before, after = stem[: match.start()], stem[match.end() :]
        twins = {before + "train" + after, before + "training" + after}
        if rest := re.fullmatch(r"(.+)[-_. ]\0|\0[-_. ](.+)", f"{before}\0{after}"):
            twins.add(rest[1] or rest[2])
        if SPLIT_NAMES[match[0]] != "train" and (stem == match[0] or twins & siblings):
            return SPLIT_NAMES[match[0]]
    return None
