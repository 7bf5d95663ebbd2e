"""What `expect` gains on real answers, and what it costs a new request that is said in place of one.

Needs sgd-DOMAIN-train (500 turns) and sgd-DOMAIN-SPLIT: user turns of one domain of Schema-Guided Dialogue, with the
slots that the system had just asked for as `expect`.
"""

import random
from statistics import fmean

from msgspec.structs import replace

from common import arguments, dataset, print_table, trained
from slotlight import Parser
from slotlight_training import Dataset
from slotlight_training.evaluation.frames import headline_scores, outcome_of


def scores(parser, examples):
    return headline_scores([outcome_of(each, parser.parse(each.text, expect=each.expect)) for each in examples])


def row(name, parser, examples):
    slots, rng = parser.manifest.labels.slot_types, random.Random(0)
    answers = [
        replace(each, expect=[slot for slot in each.expect if slot in slots]) for each in examples if each.expect
    ]
    before = scores(parser, [replace(each, expect=()) for each in answers])["slot_f1"]
    after = scores(parser, answers)["slot_f1"]
    others = [each for each in examples if not each.expect]
    free = scores(parser, others)["intent"]
    asked = fmean(scores(parser, [replace(e, expect=[rng.choice(slots)]) for e in others])["intent"] for _ in range(3))
    return [name, before, after, f"{100 * (after - before) / (100 - before):.0f}", free, f"{asked:.2f}"]


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("domain")
    parser.add_argument("--encoder", help="as for `slotlight train`")
    parser.add_argument("--split", choices=["valid", "test"], default="test")
    options = parser.parse_args()
    name, rows = f"sgd-{options.domain}", []
    training, examples = dataset(options.data, name, "train"), dataset(options.data, name, options.split).examples
    without = Dataset([replace(each, expect=()) for each in training.examples])
    for kind, data in [("with", training), ("without", without)]:
        bundle = trained(options.work, f"{name}-{kind}-{options.encoder}", data, None, encoder=options.encoder)
        rows.append(row(f"Data {kind} expect", Parser.load(bundle), examples))
    print_table(["", "slot F1", "with expect", "errors cut, %", "others' intent", "with a stray expect"], rows)
