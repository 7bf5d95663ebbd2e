import json
import zipfile
from pathlib import Path

import pytest

from slotlight_training.data.loading import load

TEXT = "😀😀 fly to San Remo now"
TOKENS = TEXT.split()
TAGS = ["O", "O", "O", "B-city", "I-city", "O"]


def lines(*rows):
    return "\n".join(map(json.dumps, rows))


@pytest.mark.parametrize(
    "row",
    [
        {"text": TEXT, "cats": ["go"], "entities": [[10, 18, "city"]]},
        {"text": TEXT, "cats": ["go"], "entities": [[12, 20, "city"]]},
        {"text": TEXT, "cats": ["go"], "entities": [[9, 19, "city"]], "id": 1},
        {"data": TEXT, "intent": "go", "labels": [[10, 18, "city"]]},
        {"text": TEXT, "label": "go", "entities": [{"start_offset": 12, "end_offset": 20, "label": "city"}]},
        {"text": TEXT, "intent": "go", "entities": [{"start": 12, "end": 20, "entity": "city", "value": "San Remo"}]},
        {"text": TEXT, "intent": "go", "label": [{"start": 10, "end": 18, "text": "San Remo", "labels": ["city"]}]},
        {"tokens": TOKENS, "ner_tags": TAGS, "intent": "go"},
        {"tokens": TOKENS, "slots": " ".join(TAGS), "label": 3, "label_text": "go"},
        {"text": TEXT, "tokens": ["😀", "😀", *TOKENS[1:]], "labels": ["O", *TAGS], "intent": "go"},
    ],
)
@pytest.mark.parametrize("as_list", [False, True])
def test_every_tools_row_reads_alike(save, rows, row, as_list):
    assert rows(load([save("data", [row] if as_list else lines(row))])) == [(TEXT, "go", "city=San Remo")]


def test_offsets_that_fit_both_units_are_not_guessed(save, refusal):
    assert "UTF-16" in refusal(save("a.jsonl", lines({"text": "😀😀 a b c d", "label": [[5, 6, "x"]]})))


def test_a_text_with_no_label_is_an_example_only_where_there_are_no_intents(save, rows):
    blank = {"text": "hm", "label": []}
    assert rows(load([save("a.jsonl", lines(blank, {"text": "Oslo", "label": [[0, 4, "city"]]}))]))[1] == ("hm", None)
    dataset = load([save("b.jsonl", lines(blank, {"text": "hi and bye", "label": ["leave", "greet"]}))])
    assert (rows(dataset), dataset.left_out) == ([("hi and bye", "greet+leave")], {"texts that nobody has labelled": 1})


def test_numbered_tags_need_their_names(save, rows, refusal):
    path = save("set/a.jsonl", lines({"tokens": ["to", "Oslo"], "ner_tags": [1, 0]}))
    assert "dataset_info.json" in refusal(path)
    save("set/dataset_info.json", {"features": {"ner_tags": {"feature": {"names": ["B-city", "O"]}}}})
    dataset = load([path.parent])
    assert (rows(dataset), dataset.left_out) == ([("to Oslo", None, "city=Oslo")], {})


@pytest.mark.parametrize(
    "line",
    [
        {"utterance": "to Oslo", "intent": "go", "entities": [[3, 7, "city"]]},
        {"words": ["to", "Oslo"], "ner": ["O", "B-city"], "intent": "go"},
        {"text": "to Oslo", "intent": {"choices": ["go"]}, "label": [{"start": 3, "end": 7, "labels": ["city"]}]},
        {"text": "to Oslo", "label": "go", "spans": [{"start": 3, "end": 7, "label": "city"}], "tokens": [{"id": 0}]},
    ],
)
def test_other_names_for_the_same_fields(save, rows, line):
    rejected = {"text": "stay", "label": "go", "answer": "reject"}
    assert rows(load([save("a.json", [line, rejected])])) == [("to Oslo", "go", "city=Oslo")]


def test_doccanos_zip_is_read_when_it_is_named(save, rows):
    path = save("data/admin.jsonl", '{"text": "good", "label": ["praise"]}')
    with zipfile.ZipFile("data/export.zip", "w") as archive:
        archive.write(path, path.name)
    assert rows(load([Path("data/export.zip")])) == rows(load([Path("data")])) == [("good", "praise")]


def test_another_tools_row_with_no_text_is_left_out(save, rows):
    content = lines({"text": "to Oslo", "label": [[3, 7, "city"]]}, {"label": [[0, 1, "city"]], "meta": {}})
    dataset = load([save("a.jsonl", content)])
    assert rows(dataset) == [("to Oslo", None, "city=Oslo")]
    assert dataset.faulty == ['a.jsonl:2: the example has no "text"']
