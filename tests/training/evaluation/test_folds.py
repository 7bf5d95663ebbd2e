import json
from collections import Counter

import pytest

from slotlight import SlotlightError
from slotlight_training import Dataset, Example, Span, cross_validate, read_data
from slotlight_training.data.native import write
from slotlight_training.evaluation import folds
from slotlight_training.loop.in_memory import brief_epochs
from training_runs import HOME, TINY, cli, example, travel


@pytest.fixture
def trained_on(monkeypatch, shipped):
    """The data and settings that each fold is given. No model is trained."""
    calls = []
    monkeypatch.setattr(folds, "fit_parser", lambda *given: calls.append(given) or shipped)
    return calls


def test_the_command_trains_scores_reports_and_gates(tmp_path):
    write(travel(), tmp_path / "data.jsonl")
    (tmp_path / "quick.toml").write_text("epochs = 12\nwidth = 32\nhidden = 24\n")
    options = "--from-scratch", "--config", tmp_path / "quick.toml", "--report", tmp_path / "report.html"
    found = json.loads(
        cli("evaluate", "--folds", 2, tmp_path / "data.jsonl", "--json", "--fail-under=intent=80", *options)
    )
    assert (found["examples"], found["intents"]["book"]["support"]) == (60, 40)
    assert sum(fold["frame"] for fold in found["folds"]) / 2 == pytest.approx(found["scores"]["frame"], abs=0.01)
    assert "2 folds" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_intents_are_spread_evenly_and_repeats_stay_together():
    examples = [Example(f"say {intent} {n}", intent) for intent in "abc" for n in range(10)]
    repeats = [Example("Say a 1!", "a"), Example("SAY A 1", "a")]
    parts = folds.deal(examples + repeats, 5, seed=0)
    assert Counter(e for part in parts for e in part) == Counter(examples + repeats)
    assert all(Counter(e.intent for e in part if e in examples) == dict.fromkeys("abc", 2) for part in parts)
    assert sum({examples[1], *repeats} <= set(part) for part in parts) == 1
    assert parts == folds.deal(examples + repeats, 5, seed=0) != folds.deal(examples + repeats, 5, seed=1)


def test_each_example_is_held_out_once_and_the_test_split_is_left_alone(trained_on):
    data = read_data(HOME)
    assert cross_validate(data, 3).examples == len(data.of_split("train"))
    seen = Counter(e.origin for fold, _ in trained_on for e in fold.examples)
    assert seen == Counter(2 * [e.origin for e in data.of_split("train")])


def test_a_held_out_example_does_not_lend_its_synonym_or_its_slot(trained_on, tmp_path):
    examples = [Example(f"go to {word}", "go", (Span("room", 6, 9, value="lounge"),)) for word in ("den", "pad")]
    write(Dataset([*examples, example("wait [five](count)", "wait")]), tmp_path / "data.jsonl")
    cross_validate(read_data(tmp_path / "data.jsonl"), 3, builtins={"count": "number"})
    assert len(trained_on) == 3
    for fold, config in trained_on:
        said = " ".join(e.text for e in fold.examples)
        [rooms] = fold.slot_types
        assert set(rooms.values["lounge"]) == {word for word in ("den", "pad") if word in said}
        assert ("count" in config.builtins) == ("five" in said)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--folds", 5, TINY, HOME), "takes no bundle"),
        (("--folds", 5, HOME, "--baseline", TINY), "takes no bundle"),
        (("--folds", 5000, HOME), "cannot be dealt"),
        (("--folds", 5, HOME, "--report", HOME), "is not a report"),
        ((TINY, HOME, "--seed", 0), "--seed is for training"),
        ((HOME,), "a bundle and data"),
    ],
)
def test_a_mistaken_command_is_refused_before_any_training(trained_on, arguments, message):
    with pytest.raises(SlotlightError, match=message):
        cli("evaluate", *arguments)
    assert not trained_on


def test_a_teacher_is_refused_as_it_has_seen_every_fold():
    with pytest.raises(SlotlightError, match="already seen"):
        cross_validate(travel(), teachers=[TINY])


@pytest.mark.parametrize(("epochs", "examples", "brief"), [(26, 384, 6), (40, 100, 24), (40, 20, 40), (8, 9000, 3)])
def test_a_fold_trains_briefly_unless_it_has_few_examples(epochs, examples, brief):
    assert brief_epochs(epochs, examples) == brief
