import numpy as np
import pytest
import torch

from slotlight import SlotlightError
from slotlight.lists.slot_types import SlotType
from slotlight.network.graph import feed
from slotlight.text.words import find_words
from slotlight_training.config import ENGLISH_ENCODER, MULTILINGUAL_ENCODER, Config, read_config
from slotlight_training.data.dataset import Dataset
from slotlight_training.loop import trainer
from slotlight_training.loop.calibration import (
    LEAST_REJECTED,
    MOST_REJECTED,
    REJECTED_PER_MISTAKE,
    fit_temperature,
    fit_threshold,
)
from slotlight_training.loop.checkpoint import Checkpoint, Progress, write_checkpoint
from slotlight_training.loop.in_memory import fit_parser
from slotlight_training.models.finished import FinishedModel
from slotlight_training.run import CHECKPOINT, WEIGHTS, featuriser_of, read_run
from slotlight_training.sampling.augment import Augmenter
from slotlight_training.sampling.holdout import hold_out
from training_runs import cli, example, quick_train, travel


def test_the_same_seed_gives_the_same_weights_and_another_does_not(tmp_path):
    for name, seed in [("a", 0), ("b", 0), ("c", 1)]:
        quick_train(travel(), tmp_path / name, epochs=2, seed=seed)
    a, b, c = ((tmp_path / name / WEIGHTS).read_bytes() for name in "abc")
    assert a == b != c


@pytest.mark.parametrize("validation", [None, travel().examples[::7]], ids=["held out", "given"])
def test_an_interrupted_run_resumes_to_the_same_weights(tmp_path, monkeypatch, validation):
    quick_train(travel(), tmp_path / "whole", validation, epochs=5)
    run_epoch, epochs = trainer.Trainer._run_epoch, []

    def interrupted_once(self, epoch, *rest):
        epochs.append(epoch)
        if epochs == [0, 1, 2, 3, 4]:
            raise KeyboardInterrupt
        return run_epoch(self, epoch, *rest)

    monkeypatch.setattr(trainer, "CHECKPOINT_SECONDS", 0)
    monkeypatch.setattr(trainer.Trainer, "_run_epoch", interrupted_once)
    with pytest.raises(KeyboardInterrupt):
        quick_train(travel(), tmp_path / "broken", validation, epochs=5)
    quick_train(travel(), tmp_path / "broken", validation, epochs=5)
    assert epochs == [0, 1, 2, 3, 4, 4]
    assert (tmp_path / "broken" / WEIGHTS).read_bytes() == (tmp_path / "whole" / WEIGHTS).read_bytes()
    assert not (tmp_path / "broken" / CHECKPOINT).exists()


def test_holding_out_keeps_rare_classes_and_repeats_in_training():
    rare = example("goodbye [then](filler)", "leave")
    examples = [*travel().examples, *travel().examples[:20], rare]
    training, held_out = hold_out(examples, 0)
    assert rare in training
    assert len(held_out) >= 10
    assert len(training) + len(held_out) == len(examples)
    assert not {e.text for e in training} & {e.text for e in held_out}


def test_scarce_examples_all_reach_the_final_model(tmp_path, monkeypatch):
    run_epoch, last = trainer.Trainer._run_epoch, []

    def noting(self, epoch, examples, on_step):
        last[:] = examples
        return run_epoch(self, epoch, examples, on_step)

    monkeypatch.setattr(trainer.Trainer, "_run_epoch", noting)
    record = quick_train(travel(), tmp_path, epochs=3)
    assert record.validation
    assert set(last) == set(travel().examples)


def test_held_out_slot_values_are_not_swapped_in_before_they_are_scored(tmp_path, monkeypatch):
    vary, judge, seen, seen_when_judged = Augmenter.vary, trainer.Trainer._judge, [], []
    monkeypatch.setattr(Augmenter, "vary", lambda *given, **more: seen.append(vary(*given, **more)) or seen[-1])
    monkeypatch.setattr(trainer.Trainer, "_judge", lambda *given: seen_when_judged.extend(seen) or judge(*given))
    calls = Dataset([example(f"call [{a}{b}x](name) now", "call") for a in "abcdefgh" for b in "ijklmn"])
    held_out = {each.text for each in quick_train(calls, tmp_path, epochs=6).validation}
    assert held_out & {each.text for each in seen}
    assert not held_out & {each.text for each in seen_when_judged}


def test_an_interrupted_retraining_is_not_taken_for_the_earlier_run(tmp_path, monkeypatch):
    quick_train(travel(), tmp_path, epochs=1)
    with monkeypatch.context() as patch, pytest.raises(TypeError):  # noqa: PT012
        patch.setattr(trainer.Trainer, "_run_epoch", None)
        quick_train(travel(slots=False), tmp_path)
    with pytest.raises(SlotlightError, match="interrupted"):
        read_run(tmp_path)
    (tmp_path / CHECKPOINT).write_bytes(b"cut short")
    assert quick_train(travel(slots=False), tmp_path, epochs=1) == read_run(tmp_path).record


def test_validation_data_with_other_intents_is_refused(tmp_path):
    with pytest.raises(SlotlightError, match="'Book'"):
        quick_train(travel(), tmp_path, [example("fly away", "Book")])


def test_a_lone_intents_confidence_tells_its_sentences_from_nonsense(tmp_path):
    record = quick_train(Dataset(travel(slots=False).examples[:20]), tmp_path, epochs=40)
    finished, featuriser = (
        FinishedModel(read_run(tmp_path).model, record.config, record.calibration),
        featuriser_of(record),
    )

    def confidence(text):
        inputs = feed(featuriser.inputs(featuriser.rows(find_words(text))))
        return finished(**{name: torch.from_numpy(ids) for name, ids in inputs.items()})["intents"].item()

    assert confidence("fly from rome to oslo") > 0.5 > confidence("xqzt brrv")


def test_only_the_transitions_learn_over_a_frozen_rnn(tmp_path):
    quick_train(travel(), tmp_path / "rnn", model="rnn", epochs=2)
    quick_train(travel(), tmp_path / "over", model="rcrf", frozen_rnn=str(tmp_path / "rnn"), epochs=2)
    before, after = (dict(read_run(tmp_path / name).model.named_parameters()) for name in ("rnn", "over"))
    assert [name for name in before if not torch.equal(before[name], after[name])] == ["crf.transitions"]
    assert not before["crf.transitions"].any()


def test_a_frozen_rnn_keeps_the_datas_lists_and_built_in_types(tmp_path):
    quick_train(travel(), tmp_path / "rnn", model="rnn", epochs=1)
    slot_types = [SlotType("city", {"new york": ["nyc"]}), SlotType("day", builtin="date")]
    data = Dataset(travel().examples, slot_types)
    record = quick_train(data, tmp_path / "over", model="rcrf", frozen_rnn=str(tmp_path / "rnn"), epochs=1)
    assert record.lexicon == slot_types


def test_an_unfinished_run_of_other_settings_is_not_wiped(tmp_path):
    write_checkpoint(Checkpoint(Progress("other", epochs_done=3)), tmp_path / CHECKPOINT)
    before = (tmp_path / CHECKPOINT).read_bytes()
    with pytest.raises(SlotlightError, match="unfinished run of other"):
        quick_train(travel(), tmp_path)
    assert (tmp_path / CHECKPOINT).read_bytes() == before


def test_a_lone_intent_accepts_its_own_sentences():
    own = travel(slots=False).examples[:40]
    parser = fit_parser(Dataset(own[::2]), Config(from_scratch=True, width=32, hidden=24, epochs=25))
    assert sum(parser.parse(each.text).intent is not None for each in own[1::2]) >= 19
    assert parser.parse("xqzt brrv").intent is None


@pytest.mark.parametrize("temperature", [0.7, 1.0, 2.5])
def test_the_temperature_that_made_the_answers_is_the_one_fitted(temperature):
    rng = np.random.default_rng(0)
    margins = rng.uniform(0, 5, 20_000)
    right = list(rng.random(len(margins)) < 1 / (1 + np.exp(-margins / temperature)))
    fitted = fit_temperature(lambda tried: (1 / (1 + np.exp(-margins / tried)), right))
    assert fitted == pytest.approx(temperature, rel=0.05)


def test_a_threshold_rejects_more_of_what_is_understood_the_more_mistakes_there_are():
    warrants = np.linspace(0.001, 1, 100_000).tolist()
    found = [fit_threshold(warrants, mistakes) for mistakes in (0, 10_000, 100_000)]
    assert found == pytest.approx([LEAST_REJECTED, 0.1 * REJECTED_PER_MISTAKE, MOST_REJECTED], abs=0.002)
    assert fit_threshold([0.01, *[0.9] * 50], 0) > 0.1  # one odd sentence does not let everything through


def test_a_folder_of_other_files_is_not_written_to(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(SlotlightError, match="not a run folder"):
        quick_train(travel(), tmp_path)


@pytest.mark.parametrize(
    ("examples", "message"),
    [([example("hello")], "no example with an intent"), ([example("a " * 300, "x")], "test: text: longer")],
)
def test_data_that_cannot_be_learned_is_refused(tmp_path, examples, message):
    with pytest.raises(SlotlightError, match=message):
        quick_train(Dataset(examples), tmp_path)


def test_the_default_encoder_follows_the_language():
    assert Config().completed(None).encoder == Config().completed("en-GB").encoder == ENGLISH_ENCODER
    assert Config().completed("de").encoder == MULTILINGUAL_ENCODER
    assert Config(encoder="lstm", language="pl").completed("en").vectors == MULTILINGUAL_ENCODER
    assert Config(from_scratch=True).completed(None).pretrained is None


def test_options_override_the_file_and_a_misspelt_setting_is_named(tmp_path):
    path = tmp_path / "config.toml"
    path.write_text('\ufeffseed = 3\nwindow = 1\n[builtins]\ntime = "time"\n', encoding="utf-8")
    assert read_config(path, seed=4, model=None) == Config(seed=4, window=1, builtins={"time": "time"})
    path.write_text("windwo = 1")
    with pytest.raises(SlotlightError, match="windwo"):
        read_config(path)


def test_the_datas_own_validation_split_is_used(tmp_path):
    (tmp_path / "a.csv").write_text("text,intent,split\nhi there,a,train\nbye now,b,train\nhi you,a,dev\nbye,b,test")
    (tmp_path / "quick.toml").write_text("epochs = 1")
    cli("train", tmp_path / "a.csv", "-o", tmp_path / "run", "--from-scratch", "--config", tmp_path / "quick.toml")
    record = read_run(tmp_path / "run").record
    assert (record.examples, [each.text for each in record.validation]) == (2, ["hi you"])
