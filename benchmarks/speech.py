"""How a bundle copes with speech, in wordings that training does not use. Percentages.

Each trial rewrites the examples of DATA that the bundle accepts and gets wholly right.
"""

import argparse
import random
import string
from pathlib import Path
from statistics import fmean

from common import print_table
from slotlight import Parser
from slotlight.text.words import normal_words
from slotlight_training import read_data
from slotlight_training.sampling.wordings import wordings_of

# Model-written. Keep these out of sampling/wordings, or they measure nothing.
NEGATED = [
    "i would much rather you didn't {}",
    "do me a favour and don't {}",
    "there isn't any need to {}",
    "i certainly don't want you to {}",
    "please try not to {}",
    "it would be better not to {}",
    "never try to {}",
]
AFFIRMED = [
    "please don't ever forget to {}",
    "you must not fail to {}",
    "i'd love it if you could {}",
    "why wouldn't you {}",
    "no worries just {}",
]
JOINED = [
    "{} and once you've done that {}",
    "{} and straight after {}",
    "{} and then maybe also {}",
    "{} but also please {}",
    "{} and i also need you to {}",
]
FILLERS = ["uhhhh", "erm erm", "hmm well", "oh um", "ummmm"]
CORRECTED = ["{} no hang on {}", "{} oh sorry no {}", "{} or make that {}", "{} whoops i meant {}", "{} no i want {}"]


def meaning(answer):
    return answer.intent and answer.intent.name, [(slot.name, slot.value) for slot in answer.slots]


def gold(example):
    return example.intent, [(slot.name, example.text[slot.start : slot.end]) for slot in example.slots]


def trials(parser, examples, rng):
    """Yields each measure's name, and whether each of its cases counts."""

    def parse(text):
        return parser.parse(text, explain="none")

    yield "single requests that are split", [bool(parse(each.text).parts) for each in examples]
    known = [each for each in examples if meaning(parse(each.text)) == gold(each)]
    commands = [each for each in known if wordings_of("en").command_at(tuple(normal_words(each.text))) == 0]
    for name, frames in [("negated, and acted on", NEGATED), ("affirmed, and acted on", AFFIRMED)]:
        yield name, [meaning(parse(rng.choice(frames).format(each.text)))[0] == each.intent for each in commands]

    pairs = [pair for _ in commands if (pair := rng.sample(commands, 2))[0].intent != pair[1].intent]
    replies = [parse(rng.choice(JOINED).format(first.text, second.text)) for first, second in pairs]
    both = zip(replies, pairs, strict=True)
    yield "two requests, both right", [list(map(meaning, reply.parts)) == list(map(gold, pair)) for reply, pair in both]
    yield "two requests, one acted on", [reply.intent is not None for reply in replies]

    def changed(example, change):
        words = example.text.split()
        at = rng.randrange(len(words))
        return meaning(parse(" ".join([*words[:at], change(words[at]), *words[at + 1 :]])))

    def mistyped(word):
        at = rng.randrange(len(word))
        return word[:at] + rng.choice(string.ascii_lowercase) + word[at + 1 :]

    yield "a filler, the same", [changed(e, lambda word: f"{word} {rng.choice(FILLERS)}") == gold(e) for e in known]
    yield "a wrong letter, the same intent", [changed(each, mistyped)[0] == each.intent for each in known]

    values, outcomes = [value for each in known for value in gold(each)[1]], []
    for each in (each for each in known if each.slots):
        slot = rng.choice(each.slots)
        meant = each.text[slot.start : slot.end]
        if others := [text for name, text in values if name == slot.name and text != meant]:
            said = rng.choice(CORRECTED).format(rng.choice(others), meant)
            outcomes.append((meaning(parse(each.text[: slot.start] + said + each.text[slot.end :])), gold(each)))
    yield "corrected, right", [found == wanted for found, wanted in outcomes]
    yield "corrected, acted on wrongly", [found[0] is not None and found != wanted for found, wanted in outcomes]


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("data", type=Path, help="labelled English examples that the bundle was not trained on")
    arguments.add_argument("bundle", type=Path, nargs="?", help="by default, the shipped model")
    options = arguments.parse_args()
    found = trials(Parser.load(options.bundle), read_data(options.data).examples, random.Random(0))
    print_table(["", "%", "of"], [[name, f"{100 * fmean(hits):.1f}", len(hits)] for name, hits in found if hits])
