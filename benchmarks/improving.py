"""The figures of docs/improving.md: planted mistakes that `data suspects` finds, the cost of folds, and the report.

python benchmarks/improving.py DATA WORK [suspects] [folds] [report]
"""

import json
import os
import random
import subprocess
import sys
from statistics import fmean, median
from time import perf_counter

from msgspec.structs import replace

from common import arguments, dataset, print_table
from slotlight.bundle.archive import SHIPPED
from slotlight_training import Dataset, evaluate, find_suspects
from slotlight_training.data.native import write

SIZE, SWAPPED, READ = 600, 18, 30
SEEDS = range(100, 105)  # the settings were chosen on other samples


def planted(examples, seed, swapped=SWAPPED):
    """A sample whose first examples have another of its intents. Each origin is the example's place."""
    rng = random.Random(seed)
    sample = [replace(example, origin=str(row)) for row, example in enumerate(rng.sample(examples, SIZE))]
    intents = sorted({example.intent for example in sample})
    for row, example in enumerate(sample[:swapped]):
        sample[row] = replace(example, intent=rng.choice([name for name in intents if name != example.intent]))
    return Dataset(sample)


def timed(*command):
    """The command's JSON, and its seconds by the clock and of CPU."""
    before = os.times()
    printed = subprocess.check_output([sys.executable, "-m", "slotlight", *map(str, command), "--json"])
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return json.loads(printed), f"{after.elapsed - before.elapsed:.0f}", f"{cpu:.0f}"


def suspects(data, work):
    rows = []
    for name in ("massive-en", "snips", "banking77"):
        examples = dataset(data, name, "train").examples
        row = [name]
        for from_scratch in (False, True):
            lists = [find_suspects(planted(examples, seed), from_scratch=from_scratch).suspects for seed in SEEDS]
            found = [100 * sum(int(each.where) < SWAPPED for each in listed[:READ]) / SWAPPED for listed in lists]
            row += [f"{fmean(found):.1f}"] if from_scratch else [f"{fmean(found):.1f}", f"{min(found):.1f}"]
            row += [] if from_scratch else [round(fmean(map(len, lists)))]
        write(planted(examples, SEEDS[0]), work / "planted.jsonl")
        rows.append([*row, *timed("data", "suspects", work / "planted.jsonl")[1:]])
    print_table(["Set", "Found, %", "Worst sample, %", "Listed", "By spelling, %", "Seconds", "CPU seconds"], rows)


def folds(data, work):
    write(planted(dataset(data, "massive-en", "train").examples, SEEDS[0], swapped=0), work / "sample.jsonl")
    found, *seconds = timed("evaluate", "--folds", 5, work / "sample.jsonl")
    print_table(
        ["intent", "frame", "Seconds", "CPU seconds"], [[*map(found["scores"].get, ("intent", "frame")), *seconds]]
    )


def report(data, work):
    from browsing import chromium

    path = (work / "report.html").resolve()
    found = evaluate(SHIPPED, dataset(data, "massive-en", "test"), report=path, faithfulness=False)
    seconds = []
    with chromium() as browser:
        for _ in range(5):
            page = browser.new_page()
            started = perf_counter()
            page.goto(path.as_uri())
            page.wait_for_selector("#list summary")
            seconds.append(perf_counter() - started)
            page.close()
    row = [found.examples, len(found.intents), f"{path.stat().st_size / 1e6:.2f}", f"{median(seconds):.2f}"]
    print_table(["Sentences", "Intents", "MB", "Seconds to open"], [row])


if __name__ == "__main__":
    parts = {"suspects": suspects, "folds": folds, "report": report}
    parser = arguments(__doc__)
    parser.add_argument("parts", nargs="*", choices=list(parts))
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    for part in options.parts or parts:
        parts[part](options.data, options.work)
