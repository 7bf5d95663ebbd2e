import json
import random
import subprocess
import sys

import pytest
from scipy.stats import binomtest
from seqeval.metrics import classification_report as tag_report
from sklearn.metrics import classification_report

from slotlight import Parser, SlotlightError
from slotlight.text.words import find_words
from slotlight_training.data.dataset import Example
from slotlight_training.data.loading import load
from slotlight_training.evaluation.cases import run_cases
from slotlight_training.evaluation.frames import word_spans
from slotlight_training.evaluation.gate import Floor, shortfalls
from slotlight_training.evaluation.metrics import compare, measure
from slotlight_training.evaluation.report.plots import error_rates
from training_runs import HOME, TINY, cli, example


def gold_tags(example):
    words = find_words(example.text)
    tags = ["O"] * len(words)
    for label, start, end in word_spans(example, words):
        tags[start:end] = [f"B-{label}"] + [f"I-{label}"] * (end - start - 1)
    return tags


def test_scores_agree_with_seqeval_scikit_learn_and_scipy(home_bundle):
    rng, parser = random.Random(0), Parser.load(home_bundle)
    examples = [e for e in load([HOME]).examples if e.intent != "out_of_scope"]
    # Some labels are spoiled, so that there are mistakes of every kind.
    examples = [
        Example(e.text, rng.choice(examples).intent, e.slots[1:]) if rng.random() < 0.3 else e for e in examples
    ]
    cases = run_cases(parser, examples)
    found = measure(parser, cases)
    options = {"output_dict": True, "zero_division": 0}
    intents = classification_report([e.intent for e in examples], [c.result.ranking[0].name for c in cases], **options)
    slots = tag_report([*map(gold_tags, examples)], [[t.tag for t in c.result.tokens] for c in cases], **options)
    for ours, theirs in ((found.intents, intents), (found.slots, slots)):
        assert set(ours) == {name for name in theirs if name != "accuracy" and not name.endswith(" avg")}
        for name, scores in ours.items():
            expected = [100 * theirs[name][key] for key in ("precision", "recall", "f1-score")]
            assert [scores.precision, scores.recall, scores.f1] == pytest.approx(expected, abs=0.01)
            assert scores.support == theirs[name]["support"]
    assert found.scores["intent"] == pytest.approx(100 * intents["accuracy"], abs=0.01)
    assert found.scores["slot_f1"] == pytest.approx(100 * slots["micro avg"]["f1-score"], abs=0.01)
    interval = binomtest(sum(case.outcome.is_right for case in cases), len(cases)).proportion_ci(method="wilson")
    assert found.sentence_interval == pytest.approx((100 * interval.low, 100 * interval.high), abs=0.01)


def test_rejection_and_calibration_are_measured(shipped):
    examples = [example("play some [jazz](music_genre)", "play_music"), example("play some [jazz](music_genre)", "x")]
    examples += [example("xqzt brrv", "out_of_scope"), example("stop the alarm", "out_of_scope")]
    scores = measure(shipped, run_cases(shipped, examples)).scores
    assert (scores["intent"], scores["accepted"], scores["oos_recall"], scores["slot_f1"]) == (50, 50, 50, 100)
    assert scores["ece"] == pytest.approx(100 * shipped.parse("play some jazz").intent.confidence - 50, abs=0.02)


def test_the_command_reports_faithfulness_entropy_and_a_baseline(home_bundle):
    found = json.loads(cli("evaluate", home_bundle, HOME, "--json", "--baseline", TINY))
    assert set(found["faithfulness"]) == {"intent", "runner_up", "slot"}
    assert found["attention_entropy"]["intent_present"] < found["attention_entropy"]["intent_absent"]
    assert found["baseline"]["changes"]["intent"] == found["scores"]["intent"]
    assert len(found["baseline"]["better"]) > len(found["baseline"]["worse"])


def test_a_model_that_rejects_everything_fails_on_frame_and_against_its_baseline(home_bundle):
    examples = load([HOME], split="test").examples
    usual, silent = Parser.load(home_bundle), Parser.load(home_bundle, threshold=1)
    cases = run_cases(silent, examples)
    before, after = measure(usual, run_cases(usual, examples)), measure(silent, cases)
    strays = sum(e.intent == "out_of_scope" for e in examples)
    assert after.sentence == before.sentence
    assert after.frame == pytest.approx(100 * strays / len(examples), abs=0.01)
    assert (after.wrong_action, after.frame + after.needless_rejection) == (0, pytest.approx(100, abs=0.02))
    floors = [Floor(written, has_baseline=True) for written in ("baseline", "frame=baseline-1")]
    assert [fault.split()[0] for fault in shortfalls(floors, after.scores, before.scores)] == ["frame"]
    changes = compare(after, cases, usual)
    assert changes.now_rejected == [e.text for e in examples if usual.parse(e.text).intent]
    assert changes.worse and set(changes.worse) < set(changes.now_rejected) and not changes.now_accepted


@pytest.mark.parametrize(
    ("labelled", "accepted", "rejected"),
    [
        (example("play some [jazz](music_genre)", "play_music"), "right", "needless_rejection"),
        (example("play some [jazz](music_genre)"), "right", "needless_rejection"),
        (example("play some jazz", "play_music"), "wrong_action", "needless_rejection"),
        (example("play some [jazz](music_genre)", "alarm_set"), "wrong_action", "needless_rejection"),
        (example("play some [jazz](music_genre)", "out_of_scope"), "wrong_action", "right"),
        (example("?!", "play_music"), "needless_rejection", "needless_rejection"),
    ],
)
def test_a_verdict_is_what_the_caller_would_do(shipped, labelled, accepted, rejected):
    [case] = run_cases(shipped, [labelled])
    assert (case.verdict, case.verdict_at(0), case.verdict_at(1)) == (accepted, accepted, rejected)


@pytest.mark.parametrize("threshold", [0.2, 0.6])
def test_the_plot_by_threshold_agrees_with_a_parser_at_that_threshold(home_bundle, threshold):
    examples = load([HOME], split="test").examples
    parser = Parser.load(home_bundle, threshold=threshold)
    found = measure(parser, run_cases(parser, examples))
    plotted = error_rates(run_cases(Parser.load(home_bundle), examples), threshold)
    assert plotted == pytest.approx((found.needless_rejection, found.wrong_action), abs=0.01)


def test_scoring_a_bundle_needs_no_torch(tmp_path):
    program = "import sys; sys.modules['torch'] = None; from slotlight.cli import main; main()"
    command = [sys.executable, "-c", program, "evaluate", TINY, HOME, "--json", "--report", tmp_path / "report.html"]
    assert "frame" in json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["scores"]


def test_no_output_replaces_a_data_file(home_run, home_bundle, tmp_path):
    notes = tmp_path / "notes.csv"
    notes.write_text("text,intent\nhi,a")
    for command in (("evaluate", home_bundle, notes, "--report"), ("export", home_run, "-o")):
        with pytest.raises(SlotlightError, match="is there already"):
            cli(*command, notes)
    with pytest.raises(SlotlightError, match="replace an input"):
        cli("data", "convert", tmp_path, "-o", tmp_path / "all.jsonl")
    assert notes.read_text() == "text,intent\nhi,a"


@pytest.mark.parametrize(
    ("floor", "message"),
    [
        ("0", None),
        ("intent=baseline", None),
        ("frame=100", "frame is"),
        ("100", "under the floor of 100"),
        ("intent=baseline+0.5", "under the floor"),
        ("0.9", "percentage"),
        ("speed=3", "not a floor"),
        ("nan", "not a floor"),
    ],
)
def test_floors(home_bundle, floor, message):
    arguments = ("evaluate", home_bundle, HOME, "--no-faithfulness", "--baseline", home_bundle, "--fail-under", floor)
    if message is None:
        assert "sentence" in cli(*arguments)
    else:
        with pytest.raises(SlotlightError, match=message):
            cli(*arguments)
