import gzip
import json
from pathlib import Path

import pytest

from slotlight_training.data import source
from slotlight_training.data.checks import find_trouble
from slotlight_training.data.loading import load

SMART_HOME = Path(__file__).parents[3] / "examples" / "smart-home"


def texts(path, split):
    return [example.text for example in load([Path(path)], split=split).examples]


def test_massive(save, rows):
    row = {"locale": "en-US", "intent": "wake", "annot_utt": "at [time : nine am] ok"}
    path = save("a.jsonl", "\n".join(json.dumps(row | {"partition": name}) for name in ("train", "dev", "train")))
    dataset = load([path], split="valid")
    assert (rows(dataset), dataset.language) == ([("at nine am ok", "wake", "time=nine am")], "en")
    assert [example.split for example in load([path]).examples] == ["train", "valid", "train"]


def test_clinc(save, rows):
    path = save("a.json", {"oos_test": [["c", "oos"]], "train": [["a", "x"]], "test": [["b", "y"]]})
    assert rows(load([path], split="test")) == [("b", "y"), ("c", "out_of_scope")]


@pytest.mark.parametrize(
    ("train", "test"),
    [
        ("train/a.csv", "test/a.csv"),
        ("nlu.csv", "test.csv"),
        ("nlu.csv", "nlu_test.csv"),
        ("engtrain.csv", "engtest.csv"),
        ("training_data.csv", "test_data.csv"),
    ],
)
def test_a_folder_keeps_its_splits_apart(save, refusal, train, test):
    save(f"set/{train}", "text,intent\nseen,a")
    test_file = save(f"set/{test}", "text,intent\nunseen,a")
    assert (texts("set", "train"), texts("set", "test")) == (["seen"], ["unseen"])
    assert texts(test_file, "train") == ["unseen"]
    assert "has no valid split" in refusal(Path("set"), split="valid")


def test_a_folder_with_no_splits_is_read_whole(save):
    for name in ("con.csv", "contest.csv", "speed_test.csv", ".hidden.csv", "README.md"):
        save(f"set/{name}", f"text,intent\n{name},a")
    assert texts("set", "train") == texts("set", "test") == ["con.csv", "contest.csv", "speed_test.csv"]


def test_a_rasa_projects_training_data_is_never_its_test_data(save):
    save("bot/config.yml", "language: en")
    save("bot/data/nlu.yml", "nlu:\n- intent: a\n  examples: |\n    - seen")
    assert [texts("bot", split) for split in ("train", "valid", "test")] == [["seen"], [], []]
    save("bot/tests/nlu.yml", "nlu:\n- intent: a\n  examples: |\n    - unseen")
    assert [texts("bot", split) for split in ("train", "valid", "test")] == [["seen"], [], ["unseen"]]


@pytest.mark.parametrize("data", ["set", "set/data"])
def test_splits_are_found_at_any_depth(save, data):
    if data != "set":
        save("set/config.yml", "language: en")
    for name in ("a/train", "a/dev", "b/nlu", "b/test", "c/more", "extra"):
        save(f"{data}/{name}.csv", f"text,intent\n{name},x")
    found = [texts("set", split) for split in ("train", "valid", "test")]
    assert found == [["a/train", "b/nlu", "c/more", "extra"], ["a/dev"], ["b/test"]]


def test_what_training_does_not_read_of_a_folder_is_named(save):
    for name in ("nlu.csv", "dev.csv", "test.csv", "notes.ods", "a.wav", "b.wav", "LICENSE"):
        save(f"set/{name}", "text,intent\nhi,a")
    save("set/more.ndjson", '{"text": "bye", "intent": "b"}')
    dataset = load([Path("set"), save("other.csv", "text,intent\nyo,a")], split="train")
    assert [example.text for example in dataset.examples] == ["bye", "hi", "yo"]
    assert dataset.with_validation == [Path("set")]
    assert dataset.left_out == {
        "a spreadsheet in a format that is not read (set/notes.ods)": 1,
        "files whose suffix is no data file's (set/*.wav)": 2,
        "test data (set/test.csv)": 1,
    }


def test_gzipped_files_are_read_and_keep_their_splits(save, refusal):
    save("set/train.tab.gz", gzip.compress(b"text\tintent\nseen\ta"))
    save("set/test.jsonl.gz", gzip.compress(b'{"text": "unseen", "intent": "a"}'))
    assert (texts("set", "train"), texts("set", "test")) == (["seen"], ["unseen"])
    assert "gzip file cannot be read" in refusal(save("cut.csv.gz", gzip.compress(b"text,intent\nhi,a")[:-9]))


def test_a_synonym_of_two_values_is_trouble(save):
    dataset = load([save("a.jsonl", json.dumps({"slot": "room", "values": {"a": ["Den"], "b": ["den"], "den": []}}))])
    assert [finding.cases for finding in find_trouble(dataset)] == [['room: "Den" is a and b']]


def test_format_overrides_the_content(save, rows):
    path = save("a.txt", "text\tintent\nvitamin\tB-12\nmore iron\tB-12")
    assert rows(load([path], format="csv")) == [("vitamin", "B-12"), ("more iron", "B-12")]


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.yml", "stories:\n- story: s", "Rasa stories"),
        ("a.md", "## happy path\n* greet\n  - utter_greet", "Rasa stories"),
        ("a.json", {"metadata": {"importType": "LEX"}, "resource": {}}, "Lex V1"),
        ("a.json", [{"data": [], "isTemplate": False}], "one file of a Dialogflow ES agent"),
        ("a.blob", b"\x00\xff", "Dialogflow CX's binary export"),
        ("a.xls", b"\xd0\xcf", "save it as .xlsx"),
        ("a.json", {"name": "x"}, "no training data in a known format"),
        ("a.xlsx", b"PK\x03\x04", "cannot be read"),
        ("a.csv", "", "no training data in a known format"),
        ("a.csv", "text,intent\nhi,a".encode("utf-16"), "not UTF-8"),
    ],
)
def test_files_that_are_refused(save, refusal, name, content, expected):
    assert expected in refusal(save(name, content))


def test_links_back_to_a_folder_are_followed_once(save):
    folder = save("data/a.csv", "text,intent\nhi,a").parent
    for name in ("here", "again"):
        (folder / name).symlink_to(".")
    assert texts(folder, "train") == texts(folder, "test") == ["hi"]


def test_a_missing_or_huge_file_is_refused(save, refusal, monkeypatch):
    assert "no such file" in refusal(Path("absent.csv"))
    monkeypatch.setattr(source, "MAX_BYTES", 10)
    assert "the file is larger than" in refusal(save("a.csv", "text,intent\nhi,a"))


def test_the_smart_home_example_is_clean():
    dataset = load([SMART_HOME])
    assert (find_trouble(dataset), dataset.left_out) == ([], {})
    assert "teal" in next(entry for entry in dataset.slot_types if entry.slot == "color").values
    assert not any("teal" in example.text for example in dataset.examples)
