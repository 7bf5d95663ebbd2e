"""Train with default settings, export, and score on the test splits. The full list takes hours on two cores.

A run is SET:KIND. The sets massive-en-10 and snips-30 are training files of that many examples per intent; they
get no validation data, and are scored on their parent's test split.
"""

import re

import msgspec

from common import arguments, dataset, print_table, remembered, trained
from crfsuite_baseline import CrfSuite, score
from slotlight import Parser
from slotlight_training.evaluation.metrics import measure, run_cases

KINDS = {
    "default": {},
    "lstm": {"encoder": "lstm"},
    "paper": {"encoder": "lstm", "heads": "paper"},
    "plain": {"encoder": "lstm", "heads": "plain"},
    "rcrf": {"model": "rcrf"},
}
LANGUAGES = {"massive-pl": "pl", "cais-zh": "zh"}
RUNS = [
    *(f"{name}:{kind}" for name in ("atis", "snips", "massive-en") for kind in ("lstm", "paper", "plain", "default")),
    *(f"{name}:{kind}" for name in LANGUAGES for kind in ("crfsuite", "lstm")),
    *(f"{name}:default" for name in ("massive-en-10", "snips-30", "clinc150")),
    *(f"{name}:crfsuite" for name in ("atis", "snips", "massive-en")),
    "mit-restaurant:lstm",
    "massive-en:rcrf",
]
COLUMNS = ["intent", "slot_f1", "sentence", "accepted", "oos_recall", "ece", "slot_ece"]
FAITHFULNESS = ["intent", "runner_up", "slot"]


def bundle_of(data, work, name, kind):
    validation = None if re.search(r"-\d+$", name) else dataset(data, name, "valid").examples
    settings = KINDS[kind] | {"language": LANGUAGES.get(name, "en")}
    return trained(work, f"{name}-{kind}", dataset(data, name, "train"), validation, **settings)


def evaluate(data, work, name, kind, split):
    examples = dataset(data, re.sub(r"-\d+$", "", name), split).examples
    if kind == "crfsuite":
        baseline = CrfSuite(dataset(data, name, "train").examples, work / f"{name}.crfsuite")
        return {"scores": score(baseline.parse, examples), "faithfulness": {}}
    parser = Parser.load(bundle_of(data, work, name, kind))
    return msgspec.to_builtins(measure(parser, run_cases(parser, examples), explanations=True))


def row(options, run):
    name, kind = run.split(":")
    path = options.work / f"{name}-{kind}.{options.split}.json"
    found = remembered(path, lambda: evaluate(options.data, options.work, name, kind, options.split))
    return [
        run,
        *(found["scores"].get(c, "") for c in COLUMNS),
        *(found["faithfulness"].get(c, "") for c in FAITHFULNESS),
    ]


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("runs", nargs="*", default=RUNS)
    parser.add_argument("--split", choices=["valid", "test"], default="test")
    options = parser.parse_intermixed_args()
    print_table(
        ["", *COLUMNS, *(f"faithful {name}" for name in FAITHFULNESS)], [row(options, run) for run in options.runs]
    )
