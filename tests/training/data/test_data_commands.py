import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from slotlight_training.data.checks import find_trouble
from slotlight_training.data.cli import commands
from slotlight_training.data.faults import DatasetError
from slotlight_training.data.loading import load


def run(*arguments):
    return CliRunner().invoke(commands, ["data", *map(str, arguments)], catch_exceptions=False)


def test_each_kind_of_trouble_is_found(save):
    table = """\
        text,intent
        Hi!,greet
        hi,leave
        hey,Greet
        [12](n)[kg](unit) of it,greet
        what[?](n),greet
        ?,greet
        [den] (room),greet
        ring\x07,greet
        """
    lines = '{"slot": "city", "match": "never"}\n{"text": "bare"}\n{"slot": "due", "builtin": "date"}'
    findings = find_trouble(load([save("a.csv", table), save("b.jsonl", lines)]))
    assert {finding.title: finding.cases for finding in findings} == {
        "Texts with two labellings": ['a.csv:3: "hi" is leave, but greet at a.csv:2'],
        "Slots that cut a word": ['a.csv:5: "12kg of it" has "12" as n', 'a.csv:5: "12kg of it" has "kg" as unit'],
        "Slots that share a word": ['a.csv:5: "12kg of it" has both n and unit in "12kg"'],
        "Slots that hold no word": ['a.csv:6: "what?"'],
        "Examples with no word": ['a.csv:7: "?"'],
        "Texts that look like markup with a space in it": ['a.csv:8: "[den] (room)"'],
        "Texts with control characters": ['a.csv:9: "ring\x07"'],
        "Names that differ only in case or punctuation": ["greet, Greet"],
        "Examples with no intent, among others that have one": ['b.jsonl:2: "bare"'],
        "Intents and slots with fewer than 5 training examples": ["intent leave: 1", "slot n: 2", "slot unit: 1"],
        "Slot types that no example labels, and that are never found": ["city"],
    }


def test_check_counts_and_compares_with_the_test_data(save):
    train, test = save("a.csv", "text,intent,id\nhi,greet\nyo,greet"), save("b.csv", "text,intent\nHi!,greet")
    result = run("check", train, "--test", test)
    assert result.exit_code == 0
    assert ["greet", "2", "1"] in [line.split() for line in result.stdout.splitlines()]
    assert 'b.csv:2: "Hi!" is also at a.csv:2' in result.stdout
    assert result.stderr == "Left out: columns (id): 1\n"
    assert run("check", train, "--strict").exit_code == 1


def test_check_prints_user_text_as_text(save):
    output = run("check", save("a.csv", "text,intent,\x1b[1mx\nhi,[/b]:cat:\x1b[2J")).output
    assert "\x1b" not in output
    assert output.count(r"[/b]:cat:\x1b[2J") == 2


def test_convert_never_mixes_splits(save, rows):
    path = save("a.csv", "text,intent,split\nto [den](room:lounge),go,train\nb,go,test")
    with pytest.raises(DatasetError, match="several splits"):
        run("convert", path, "-o", "out.jsonl")
    assert not Path("out.jsonl").exists()
    run("convert", path, "-o", "out.jsonl", "--split", "train")
    converted = load([Path("out.jsonl")])
    assert rows(converted) == [("to den", "go", "room=den")]
    assert converted.slot_types == load([path]).slot_types
    with pytest.raises(DatasetError, match="replace an input"):
        run("convert", path, "-o", path)


def test_starting_imports_no_reader():
    code = "import sys, slotlight_training.data.cli; sys.exit('slotlight_training.data.readers' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
