import random

import pytest

from slotlight.lists.slot_types import SlotType
from slotlight_training.sampling.augment import Augmenter
from slotlight_training.sampling.numbers import rewrite_numbers
from training_runs import example, travel

PLAYED = [("red moon", "big box"), ("blue rain", "old radio"), ("home", "big box"), ("away", "old radio")]


def rewritings(text, language="en", is_slot=True):
    return {rewrite_numbers(text, language, random.Random(seed), is_slot=is_slot) for seed in range(200)}


@pytest.mark.parametrize(
    ("text", "among"),
    [
        ("six fifteen p. m.", {"6:15 pm", "6:15pm"}),
        ("seven oh five", {"7:05"}),
        ("nine am", {"9 am", "9am", "9:00 am"}),
        ("fifty percent", {"50%", "50 percent"}),
        ("march twenty first", {"march 21st"}),
        ("thirty second", {"30 second"}),
        ("6:05 pm", {"six oh five pm"}),
        ("42 songs at 8:00", {"forty two songs at eight o'clock"}),
    ],
)
def test_numbers_are_written_both_ways(text, among):
    assert among <= rewritings(text)


def test_what_is_not_a_plain_number_is_left_alone():
    assert rewritings("mp3 2027-03-09 1.5 101") == {"mp3 2027-03-09 1.5 101"}
    assert rewritings("this one", is_slot=False) == {"this one"}
    assert rewritings("dwa", "pl") == {"dwa"}
    assert rewritings("vingt et un", "fr") == {"21"}


def test_swapped_values_keep_their_labels_and_come_from_the_intent_or_the_list():
    augmenter = Augmenter(travel().examples, [SlotType("city", {"quito": []})], "en", [])
    original = example("fly from [oslo](city:from) to [rome](city:to) now", "book")
    seen = set()
    for seed in range(200):
        varied = augmenter.vary(original, random.Random(seed))
        start, end = (varied.text[slot.start : slot.end] for slot in varied.slots)
        assert (varied.text, [slot.role for slot in varied.slots]) == (f"fly from {start} to {end} now", ["from", "to"])
        seen |= {start, end}
    assert seen == {"oslo", "rome", "new york", "lima", "cape town", "quito"}


def test_only_the_values_of_a_slot_that_seldom_repeats_are_spliced():
    examples = [example(f"play [{title}](title) on [{app}](app)", "play") for title, app in PLAYED]
    augmenter = Augmenter(examples, [], "en", [])
    varied = [augmenter.vary(examples[0], random.Random(seed)) for seed in range(300)]
    titles, apps = ({each.text[each.slots[at].start : each.slots[at].end] for each in varied} for at in (0, 1))
    assert {"red rain", "blue moon"} < titles
    assert apps == {"big box", "old radio"}
