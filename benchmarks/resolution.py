"""How many labelled slots of a native data file resolve, and a sample of them to check by eye.

python benchmarks/resolution.py valid.jsonl --sample 200
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from zoneinfo import ZoneInfo

import msgspec

from slotlight.bundle.labels import SlotLabel
from slotlight.lists.slot_types import SlotType
from slotlight.options import Options
from slotlight.text.words import find_words
from slotlight.values import Finder
from slotlight.values.spans import ValueReader

ZONE = ZoneInfo("America/New_York")
NOW = datetime(2027, 3, 9, 10, tzinfo=ZONE)  # a Tuesday, five days before a clock change


def labelled_spans(data: Path) -> Iterator[tuple[str, str, str, str]]:
    """The name and text of each slot, and the text on each side of it as far as the next slot."""
    for file in sorted(data.glob("*.jsonl")) if data.is_dir() else [data]:
        with file.open(encoding="utf-8") as lines:
            for row in map(json.loads, filter(str.strip, lines)):
                text, slots = row["text"], sorted(row.get("slots") or (), key=lambda slot: slot["start"])
                edges = [0, *(slot[edge] for slot in slots for edge in ("start", "end")), len(text)]
                parts = [text[start:end] for start, end in pairwise(edges)]
                for at, slot in enumerate(slots):
                    yield slot["name"], parts[2 * at + 1], parts[2 * at], parts[2 * at + 2]


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("data", type=Path, help="a JSON Lines file, or a folder of them")
    options.add_argument("--bind", nargs="+", default=["time=time", "date=date"], metavar="SLOT=KIND")
    options.add_argument("--language", default="en")
    options.add_argument("--sample", type=int, default=0, help="print this many resolved spans, drawn at random")
    options.add_argument("--misses", action="store_true", help="print the spans that did not resolve")
    arguments = options.parse_args()
    kinds = dict(binding.split("=") for binding in arguments.bind)
    finder = Finder([SlotType(slot, builtin=kind) for slot, kind in kinds.items()], arguments.language)
    reader = ValueReader(finder, list(map(SlotLabel, kinds)), ZONE)

    totals, hits, misses, resolved = Counter(), Counter(), Counter(), []
    for name, text, before, after in labelled_spans(arguments.data):
        if name not in kinds:
            continue
        words = find_words(before + text + after)
        inside = words.touching(len(before), len(before + text))
        span = list(kinds).index(name), inside[0], inside[-1] + 1, 1.0
        (value,) = reader.read(words, [span], [None], finder.find(words), Options(now=NOW)).resolved
        totals.update((name, "all"))
        if value:
            hits.update((name, "all"))
            resolved.append(f"{name}: {before}[{text}]{after} {msgspec.json.encode(value).decode()}")
        else:
            misses[f"{name}: {text}"] += 1

    if arguments.sample:
        print(f"now: {NOW:%A} {NOW.isoformat()} in {ZONE}")
        print(*random.Random(0).sample(resolved, min(arguments.sample, len(resolved))), sep="\n")
    if arguments.misses:
        print(*(f"{count:4} {span}" for span, count in misses.most_common()), sep="\n")
    for name in (*kinds, "all"):
        print(f"{name}: {hits[name]} of {totals[name]} resolve ({hits[name] / (totals[name] or 1):.1%})")


if __name__ == "__main__":
    main()
