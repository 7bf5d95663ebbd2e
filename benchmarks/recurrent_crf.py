"""The tables of Yao et al. 2014, on public data: slot F1, the ablation, word vectors and latency.

Needs atis, mit-movie and mit-restaurant, each as train, valid and test. Intents are left out.
"""

from collections import defaultdict
from functools import cache
from statistics import fmean, stdev

from msgspec.structs import replace

from common import arguments, dataset, in_turn, median_ms, pin_to_one_core, print_table, remembered, trained
from crfsuite_baseline import CrfSuite, score
from semi_crf_baseline import SemiCrf
from slotlight import Parser
from slotlight_training.evaluation.frames import headline_scores, outcome_of

SETS = ("atis", "mit-movie", "mit-restaurant")
MODELS = {"crf": "Linear-chain CRF", "semi": "Semi-Markov CRF", "rnn": "RNN", "rcrf": "R-CRF 1", "rcrf2": "R-CRF 2"}
SEEDS = (0, 1, 2)


@cache
def tags_only(data, name, split):
    loaded = dataset(data, name, split)
    loaded.examples = [replace(example, intent=None) for example in loaded.examples]
    return loaded


def atis_lexicons():
    """The training split's values, pooled by what they are (fromloc.city_name is a city_name), and two patterns."""
    values = defaultdict(dict)
    for example in tags_only(options.data, "atis", "train").examples:
        for slot in example.slots:
            values["any_" + slot.name.rpartition(".")[2]][example.text[slot.start : slot.end]] = []
    patterns = {"three_letters": r"\b[a-z]{3}\b", "letters_and_digits": r"\b(?:[a-z]+\d+|\d+[a-z]+)\w*"}
    listed = [{"slot": name, "values": found} for name, found in values.items()]
    return listed + [{"slot": name, "patterns": [pattern]} for name, pattern in patterns.items()]


def settings_of(name, inputs):
    if inputs == "lexicons":
        return {"lexicons": atis_lexicons()}
    if inputs == "frozen":
        load_model(name, "rnn", "default", 0)
        return {"frozen_rnn": str(options.work / f"{name}-rnn-default-0"), "epochs": 5}
    return {"default": {}, "no-vectors": {"from_scratch": True}, "words": {"from_scratch": True, "affixes": False}}[
        inputs
    ]


def load_model(name, model, inputs, seed):
    training, run = tags_only(options.data, name, "train"), f"{name}-{model}-{inputs}-{seed}"
    if model == "crf":
        return CrfSuite(training.examples, options.work / f"{name}.crfsuite")
    if model == "semi":
        return SemiCrf(training.examples, options.work / f"{run}.npz", seed)
    validation, settings = tags_only(options.data, name, "valid").examples, settings_of(name, inputs)
    return Parser.load(trained(options.work, run, training, validation, model=model, seed=seed, **settings))


def slot_f1(name, model, inputs="default", seeds=(0,)):
    def compute(seed):
        loaded, examples = load_model(name, model, inputs, seed), tags_only(options.data, name, options.split).examples
        if isinstance(loaded, Parser):
            return headline_scores([outcome_of(example, loaded.parse(example.text)) for example in examples])
        return score(loaded.parse, examples)

    scores = [
        remembered(options.work / f"{name}-{model}-{inputs}-{seed}.{options.split}.json", lambda s=seed: compute(s))
        for seed in (seeds[:1] if model == "crf" else seeds)  # its training is convex and draws no random numbers
    ]
    f1 = [each["slot_f1"] for each in scores]
    return f"{fmean(f1):.2f}" + (f" ± {stdev(f1):.2f}" if len(f1) > 1 else "")


def main_table():
    rows = [[title, *(slot_f1(name, model, seeds=SEEDS) for name in options.sets)] for model, title in MODELS.items()]
    print_table(["Slot F1", *options.sets], rows)


def inputs_table():
    kinds = {"words": "words alone", "default": "words, affixes and vectors", "lexicons": "those and lexicons"}
    print_table(
        ["ATIS, R-CRF 1", "Slot F1"], [[title, slot_f1("atis", "rcrf", k, SEEDS)] for k, title in kinds.items()]
    )


def ablation_table():
    runs = {
        "RNN": ("rnn", "default"),
        "transitions over the frozen RNN": ("rcrf", "frozen"),
        "end to end": ("rcrf", "default"),
    }
    print_table(["MIT Movie", "Slot F1"], [[title, slot_f1("mit-movie", *run)] for title, run in runs.items()])


def vectors_table():
    rows = [[MODELS[m], slot_f1("mit-movie", m, "no-vectors"), slot_f1("mit-movie", m)] for m in ("rnn", "rcrf")]
    print_table(["MIT Movie", "without vectors", "with vectors"], rows)


def latency_table():
    for name in ("atis", "mit-movie"):
        contenders = {title: load_model(name, model, "default", 0).parse for model, title in MODELS.items()}
        pin_to_one_core()
        texts = [example.text for example in tags_only(options.data, name, "test").examples]
        seconds = in_turn(contenders, texts)
        long = [at for at, text in enumerate(texts) if len(text.split()) >= 9]
        rows = [
            [title, f"{median_ms(s):.3f}", f"{median_ms([s[at] for at in long]):.3f}"] for title, s in seconds.items()
        ]
        print_table([f"{name}, median ms", "all", "nine words or more"], rows)


TABLES = {
    "main": main_table,
    "inputs": inputs_table,
    "ablation": ablation_table,
    "vectors": vectors_table,
    "latency": latency_table,
}

if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=list(TABLES))
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS, help="for the main table")
    parser.add_argument("--split", choices=["valid", "test"], default="test")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    for table in options.tables:
        TABLES[table]()
