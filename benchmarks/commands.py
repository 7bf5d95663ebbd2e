"""Seconds and peak memory of `data check`, `train`, `export` and `evaluate`, on 600 examples and on ten times that.

Needs massive-en.
"""

import os
import random
import subprocess
import sys
from time import perf_counter

from common import arguments, print_table

SIZES = (600, 6000)
MODELS = {"R-CRF": ["--model", "rcrf"], "lstm": ["--encoder", "lstm"], "default encoder": []}


def cost(*command):
    started = perf_counter()
    process = subprocess.Popen([sys.executable, "-m", "slotlight", *command], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0 or command[0] == "data", command  # a sample of real data may well have faults
    return f"{perf_counter() - started:.1f} s, {usage.ru_maxrss >> 10} MB"


def row(options, model, size):
    lines = (options.data / "massive-en-train.jsonl").read_bytes().splitlines(keepends=True)
    data, run, bundle = (options.work / f"commands{suffix}" for suffix in (".jsonl", "", ".slotlight"))
    data.write_bytes(b"".join(random.Random(0).sample(lines, size)))
    return [
        f"{model}, {size}",
        cost("data", "check", data),
        cost("train", data, "-o", run, *MODELS[model]),
        cost("export", run, "-o", bundle),
        cost("evaluate", bundle, data),
    ]


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--models", nargs="+", choices=MODELS, default=list(MODELS))
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    rows = [row(options, model, size) for model in options.models for size in SIZES]
    print_table(["Examples", "data check", "train", "export", "evaluate"], rows)
