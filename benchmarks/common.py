"""What the benchmarks share. DATA is a folder of native files named SET-SPLIT.jsonl; WORK keeps models and results."""

import argparse
import json
import os
import statistics
import sys
from pathlib import Path
from time import perf_counter

from slotlight_training.data.loading import load

sys.path.append(str(Path(__file__).parent.with_name("tests")))  # for serving.py and peers/


def arguments(description):
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path, help="a folder of SET-SPLIT.jsonl files")
    parser.add_argument("work", type=Path, help="a folder for models and results; what is there is not made again")
    return parser


def dataset(data, name, split):
    return load([data / f"{name}-{split}.jsonl"])


def remembered(path, compute):
    """The JSON in that file, computed first if it is not there."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(compute()))
    return json.loads(path.read_text())


def trained(work, name, training, validation, **settings):
    """The bundle of that name, trained and exported first if it is not there."""
    bundle = work / f"{name}.slotlight"
    if not bundle.exists():
        from slotlight_export import export
        from slotlight_training import Dataset, train
        from slotlight_training.run import RECORD

        if not (work / name / RECORD).exists():
            train(training, work / name, valid=validation and Dataset(validation), verbose=True, **settings)
        export(work / name, bundle)
    return bundle


def pin_to_one_core():
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})


def in_turn(contenders, texts, chunk=50):
    """Each contender's seconds per text. They take turns on chunks, so that drift in the machine hits all alike."""
    seconds = {name: [] for name in contenders}
    for at in range(0, len(texts), chunk):
        for name, parse in contenders.items():
            parse("warm the caches that the last contender emptied")
            for text in texts[at : at + chunk]:
                started = perf_counter()
                parse(text)
                seconds[name].append(perf_counter() - started)
    return seconds


def median_ms(seconds):
    return 1000 * statistics.median(seconds)


def print_table(columns, rows):
    print()
    for row in (columns, ["---"] * len(columns), *rows):
        print("|", " | ".join(map(str, row)), "|", flush=True)
