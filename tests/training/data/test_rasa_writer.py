import json
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from slotlight_training.data.cli import commands
from slotlight_training.data.faults import DatasetError
from slotlight_training.data.loading import load

NLU = r"""version: "3.1"
nlu:
- intent: faq/hours
  examples: |
    - to the [den]{"entity": "room", "role": "to", "group": "1", "value": "lounge"} é \u00e9
    - [hall][{"entity": "room"}, {"entity": "place"}] for [two]{"entity": "count", "value": 2}
- intent: "1e3"
  metadata: {owner: null, rank: 2}
  examples:
  - {text: "007", metadata: {firm: true}}
  - {text: "a\nb"}
- intent: nlu_fallback
  examples: |
    - moon
- synonym: lounge
  examples: |
    - den
    - snug
- synonym: stray
  examples: |
    - lost
- regex: room
  examples: |
    - room \d+
    - (?<=a)b
- lookup: room
  examples: |
    - cellar
    - lounge
responses:
  utter_faq/hours:
  - text: From 9 to 5.
"""


def convert(source, output):
    return CliRunner().invoke(commands, ["data", "convert", str(source), "-o", output], catch_exceptions=False)


def test_rasa_yaml_to_native_and_back_loses_nothing(save):
    convert(save("in.yml", NLU), "native.jsonl")
    convert("native.jsonl", "out.yml")
    before, after = (yaml.safe_load(Path(name).read_text()) for name in ("in.yml", "out.yml"))
    for document in (before, after):
        document["nlu"].sort(key=repr)
    assert after == before


def test_slot_types_come_back(save):
    line = {"slot": "a:b", "values": {"x}": ["y"], "far": ["away"], "plain": []}}
    example = {"text": "y", "intent": "no", "slots": [{"name": "a:b", "start": 0, "end": 1, "value": "x}"}]}
    convert(path := save("in.jsonl", f"{json.dumps(line)}\n{json.dumps(example)}"), "out.yml")
    before, after = load([path]), load([Path("out.yml")])
    assert (after.slot_types, after.examples[0].slots) == (before.slot_types, before.examples[0].slots)


def test_what_rasa_cannot_hold_is_counted(save, rows):
    lines = [
        {"slot": "n", "builtin": "number"},
        {"text": "a[0][1]", "intent": "a"},
        {"text": "b"},
        {"text": "see [1]", "intent": "a", "expect": ["n"]},
    ]
    result = convert(save("in.jsonl", "\n".join(map(json.dumps, lines))), "out.yaml")
    assert rows(load([Path("out.yaml")])) == [("see [1]", "a")]
    assert result.stderr.count("Left out:") == 4


@pytest.mark.parametrize(("output", "own"), [("out.yml", NLU), ("out.jsonl", '{"format": 1}\n{"text": "mine"}\n')])
def test_only_its_own_file_is_replaced(save, output, own):
    path = save("in.csv", "text,intent\nhi,greet")
    assert [convert(path, output).exit_code for _ in range(2)] == [0, 0]
    with pytest.raises(DatasetError, match="replace an input"):
        convert(output, output)
    save(output, own)
    with pytest.raises(DatasetError, match="did not write it"):
        convert(path, output)
    assert Path(output).read_text() == own


def test_yaml_that_was_edited_since_is_not_replaced(save):
    convert(path := save("in.csv", "text,intent\nhi,greet"), "out.yml")
    save("out.yml", Path("out.yml").read_text() + "    - hello\n")
    with pytest.raises(DatasetError, match="edited since"):
        convert(path, "out.yml")


def test_a_file_of_another_kind_is_not_replaced(save):
    kept = save("keep.csv", "text,intent\nbye,leave")
    with pytest.raises(DatasetError, match="did not write it"):
        convert(save("in.csv", "text,intent\nhi,greet"), "keep.csv")
    assert kept.read_text() == "text,intent\nbye,leave"


@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
def test_an_input_is_not_replaced_through_a_link(save, link):
    content = '{"format":1}\n{"text":"hi","intent":"greet","note":"mine"}\n'  # its header is one that convert writes
    path = save("in.jsonl", content)
    link(Path("other.jsonl"), path)
    with pytest.raises(DatasetError, match="replace an input"):
        convert(path, "other.jsonl")
    assert path.read_text() == Path("other.jsonl").read_text() == content
