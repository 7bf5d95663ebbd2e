"""CLINC150's JSON: a list of [text, intent] pairs for each split, and one for its out-of-scope rows."""

import msgspec

from slotlight_training.data.dataset import OUT_OF_SCOPE
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source
from slotlight_training.data.splits import SPLIT_NAMES

KEYS = ("train", "oos_train", "val", "oos_val", "test", "oos_test")


def read(source: Source, reading: Reading) -> None:
    lists = source.json(dict[str, list[msgspec.Raw]])
    for key in KEYS:
        for origin, (text, intent) in source.items(lists.pop(key, []), tuple[str, str], reading.faults):
            with reading.faults:
                split = SPLIT_NAMES[key.removeprefix("oos_")]
                reading.add(origin, " ".join(text.split()), OUT_OF_SCOPE if intent == "oos" else intent, split=split)
    for key, rows in lists.items():
        reading.leave_out(f"rows of an unknown split ({key})", len(rows))
