"""A parser whose answer hangs on two words, so that the worth of any explanation is known."""

import random
from types import SimpleNamespace

import pytest

from slotlight.results import Explanation, Intent, Slot, Token
from slotlight.text.words import find_words
from slotlight_training import Example
from slotlight_training.evaluation.faithfulness import faithfulness

WORDS = ["ring", "call", "please", "now", "ana"]
EXAMPLES = [Example(" ".join(random.Random(seed).sample(WORDS, 5)), "call") for seed in range(600)]


def parser_that_attends(to_the_cue, to_the_rest):
    """The word "call" decides the best intent and the slot "ana", and the word "ring" the runner-up."""

    def parse(text, **_):
        words = find_words(text)
        tokens = [Token(word, *at, "O") for word, at in zip(words.written, words.offsets, strict=True)]
        call, ring = 0.8 if "call" in text else 0.3, 0.2 if "ring" in text else 0.01
        rows = {cue: [to_the_cue if word == cue else to_the_rest for word in words.written] for cue in ("call", "ring")}
        slots = [Slot("person", t.text, t.start, t.end, call, None, t.text, None) for t in tokens if t.text == "ana"]
        ranking, explanation = [Intent("call", call), Intent("ring", ring)], Explanation(rows, [rows["call"]])
        return SimpleNamespace(text=text, tokens=tokens, ranking=ranking, slots=slots, explanation=explanation)

    return SimpleNamespace(parse=parse)


def test_a_perfect_explanation_scores_one():
    assert faithfulness(parser_that_attends(1, 0), EXAMPLES) == {"intent": 1, "runner_up": 1, "slot": 1}


def test_a_flat_explanation_scores_about_zero():
    expected = {"intent": 0, "runner_up": 0, "slot": 0}
    assert faithfulness(parser_that_attends(0.2, 0.2), EXAMPLES) == pytest.approx(expected, abs=0.07)


def test_a_reversed_explanation_scores_below_zero():
    # It never finds the cue, which chance finds once in five words, or once in the four beside the slot.
    expected = {"intent": -1 / 4, "runner_up": -1 / 4, "slot": -1 / 3}
    assert faithfulness(parser_that_attends(0, 0.25), EXAMPLES) == pytest.approx(expected, abs=0.05)
