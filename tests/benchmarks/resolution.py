"""How many labelled slots of a native data file resolve, and a sample of them to check by eye.

python tests/benchmarks/resolution.py valid.jsonl --sample 200
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import msgspec

from slotlight.resolve import resolve
from slotlight.text import normal_words

ZONE = ZoneInfo("America/New_York")
NOW = datetime(2027, 3, 9, 10, tzinfo=ZONE)  # a Tuesday, five days before a clock change


def labelled_spans(data: Path) -> Iterator[tuple[str, str, str]]:
    """The name, text and sentence of each slot."""
    for file in sorted(data.glob("*.jsonl")) if data.is_dir() else [data]:
        with file.open(encoding="utf-8") as lines:
            for row in map(json.loads, filter(str.strip, lines)):
                for slot in row.get("slots") or ():
                    yield slot["name"], row["text"][slot["start"] : slot["end"]], row["text"]


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("data", type=Path, help="a JSON Lines file, or a folder of them")
    options.add_argument("--bind", nargs="+", default=["time=time", "date=date"], metavar="SLOT=KIND")
    options.add_argument("--language", default="en")
    options.add_argument("--sample", type=int, default=0, help="print this many resolved spans, drawn at random")
    options.add_argument("--misses", action="store_true", help="print the spans that did not resolve")
    arguments = options.parse_args()
    kinds = dict(binding.split("=") for binding in arguments.bind)

    totals, hits, misses, resolved = Counter(), Counter(), Counter(), []
    for name, text, sentence in labelled_spans(arguments.data):
        if name not in kinds:
            continue
        span = (kinds[name], tuple(normal_words(text)))
        (value,), _ = resolve([span], language=arguments.language, now=NOW, zone=ZONE)
        totals.update((name, "all"))
        if value:
            hits.update((name, "all"))
            resolved.append(f"{name}: {sentence.replace(text, f'[{text}]', 1)} {msgspec.json.encode(value).decode()}")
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
