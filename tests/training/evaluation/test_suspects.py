import json
import random

import numpy as np
import pytest
import transformers
from msgspec.structs import replace
from sklearn.linear_model import Ridge
from tokenizers import Tokenizer, models, pre_tokenizers

from slotlight import SlotlightError
from slotlight_training import Dataset, Example, find_suspects, read_data
from slotlight_training.data.native import write
from slotlight_training.suspects.held_out import likeness_to_centres, ridge
from training_runs import HOME, cli, travel


def spoiled(examples, *rows):
    other = {"book": "weather", "weather": "book"}
    return [replace(e, intent=other[e.intent]) if row in rows else e for row, e in enumerate(examples)]


def by_spelling(examples):
    return find_suspects(Dataset(examples), from_scratch=True)


def test_the_closed_forms_agree_with_fitting_again_without_each_example():
    vectors = np.random.default_rng(0).normal(size=(12, 5)).astype(np.float32)
    members = np.eye(3, dtype=np.float32)[np.arange(12) % 3]
    for row, vector in enumerate(vectors):
        others, labels = np.delete(vectors, row, 0), np.delete(members, row, 0)
        expected = Ridge(alpha=1, fit_intercept=False).fit(others, labels).predict([vector])[0]
        assert ridge(vectors, members)[row] == pytest.approx(expected, abs=1e-4)
        centres = labels.T @ others
        expected = centres @ vector / np.linalg.norm(centres, axis=1)
        assert likeness_to_centres(vectors, members)[row] == pytest.approx(expected, abs=1e-4)


def test_the_command_names_each_swapped_label_and_its_line(tmp_path):
    examples, path = spoiled(travel().examples, 3, 50), tmp_path / "data.jsonl"
    write(Dataset(examples), path)
    found = json.loads(cli("data", "suspects", path, "--json", "--from-scratch"))["suspects"]
    assert {(each["text"], each["intent"], each["suggested"]) for each in found} == {
        (examples[3].text, "weather", "book"),
        (examples[50].text, "book", "weather"),
    }
    for each in found:
        assert each["text"] in path.read_text().splitlines()[int(each["where"].rpartition(":")[2]) - 1]
    assert "Suspects: 2 of 60" in cli("data", "suspects", path, "--from-scratch")


def test_clean_data_has_no_suspect_and_no_overlap():
    found = by_spelling(travel().examples)
    assert (found.suspects, found.overlaps) == ([], [])


def test_repeats_of_a_mistake_do_not_vouch_for_each_other():
    examples = spoiled(travel().examples, 3)
    assert [suspect.text for suspect in by_spelling(examples + 9 * [examples[3]]).suspects] == 10 * [examples[3].text]


def test_one_intent_under_two_names_is_an_overlap():
    rng = random.Random(0)
    examples = [replace(e, intent=rng.choice(["a", "b"])) if e.intent == "book" else e for e in travel().examples]
    assert [(overlap.intents, overlap.examples) for overlap in by_spelling(examples).overlaps] == [(("a", "b"), 40)]


def test_an_out_of_scope_example_is_doubted_only_if_it_is_like_an_intent():
    examples = [*read_data(HOME, split="train").examples, Example("turn off the kitchen lights now", "out_of_scope")]
    doubted = [(each.text, each.suggested) for each in by_spelling(examples).suspects if each.intent == "out_of_scope"]
    assert doubted == [("turn off the kitchen lights now", "HassTurnOff")]


def test_an_encoder_brings_meaning_that_spelling_lacks(tmp_path):
    """Its words of one topic share a vector, and it has fewer positions than the longest example has words."""
    topics = {"fruit": ["apple", "pear", "plum", "fig", "kiwi"], "beast": ["dog", "cow", "hen", "yak", "owl"]}
    words = ["[UNK]", "fruit", *topics["fruit"], "beast", *topics["beast"]]
    tokenizer = Tokenizer(models.WordLevel({word: number for number, word in enumerate(words)}, "[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(tmp_path)
    sizes = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 1, "intermediate_size": 8}
    transformers.set_seed(0)
    encoder = transformers.BertModel(transformers.BertConfig(vocab_size=13, max_position_embeddings=8, **sizes))
    vectors = encoder.get_input_embeddings().weight.data
    vectors[1:7], vectors[7:] = 50 * vectors[1], 50 * vectors[7]
    encoder.save_pretrained(tmp_path)
    examples = [Example(word, "fruit" if word == "yak" else topic) for topic in topics for word in topics[topic]]
    examples.append(Example("fig " * 20, "fruit"))
    found = find_suspects(Dataset(examples), encoder=str(tmp_path))
    assert [(each.text, each.suggested) for each in found.suspects] == [("yak", "beast")]


def test_data_with_no_intents_is_refused():
    with pytest.raises(SlotlightError, match="no two intents"):
        by_spelling(travel(intents=False).examples)
