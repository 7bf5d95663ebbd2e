"""Small data and quick runs, for the tests of training and export."""

import re
from itertools import product
from pathlib import Path

from typer.testing import CliRunner

from slotlight.cli import build_app
from slotlight_training.data.dataset import Dataset, Example, Span

HOME = Path(__file__).parent.parent / "examples" / "smart-home"
TINY = Path(__file__).parent / "formats" / "1" / "lstm" / "tiny.slotlight"


def cli(*arguments):
    """Run a command in this process. A SlotlightError is raised, not printed."""
    outcome = CliRunner().invoke(build_app(), list(map(str, arguments)), catch_exceptions=False)
    assert outcome.exit_code == 0, outcome.output
    return outcome.stdout


def example(marked, intent=None):
    """From "fly to [oslo](city)" or "[oslo](city:to)"."""
    text, slots = "", []
    for plain, value, name, role in re.findall(r"([^\[]+)|\[(.*?)\]\((\w+):?(\w*)\)", marked):
        if name:
            slots.append(Span(name, len(text), len(text) + len(value), role or None))
        text += plain or value
    return Example(text, intent, tuple(slots), "test")


def travel(*, intents=True, slots=True):
    cities = ["oslo", "rome", "new york", "lima", "cape town"]
    examples = [
        example(f"{verb} from [{start}](city:from) to [{end}](city:to)", "book")
        for verb, start, end in product(["fly", "book a trip"], cities, cities)
        if start != end
    ]
    examples += [
        example(f"{question} in [{city}](city) [{day}](day)", "weather")
        for question, city, day in product(["will it rain", "how warm is it"], cities, ["today", "next week"])
    ]
    return Dataset([Example(e.text, e.intent if intents else None, e.slots if slots else ()) for e in examples])


def quick_train(dataset, folder, validation=None, **settings):
    from slotlight_training import train
    from slotlight_training.run import read_run

    small = {"from_scratch": "encoder" not in settings, "width": 32, "hidden": 24, "epochs": 25}
    train(dataset, folder, valid=None if validation is None else Dataset(validation), **small | settings)
    return read_run(folder).record
