import json
from pathlib import Path

import pytest

from slotlight.lists.slot_types import SlotType
from slotlight_training.data.dataset import Span
from slotlight_training.data.loading import load
from slotlight_training.data.native import write

WAKE = {"text": "wake me at six", "intent": "alarm_set", "slots": [{"name": "time", "start": 11, "end": 14}]}
LINE = json.dumps(WAKE)


@pytest.mark.parametrize(
    "content",
    [
        LINE,
        f"\ufeff\r\n{LINE}\r\n\r\n",
        LINE.replace("11", "11.0").replace("14", '"14"'),
        LINE.replace('"time"', '" time "'),
        json.dumps([WAKE], indent=2),
        f"```json\n{LINE}\n```\n",
    ],
)
def test_ordinary_variants_read_alike(save, rows, content):
    assert rows(load([save("data", content)])) == [("wake me at six", "alarm_set", "time=six")]


def test_what_is_written_reads_back(save, rows):
    path = save(
        "in.jsonl",
        """\
        {"format": 1, "language": "en"}
        {"slot": "room", "values": {"hall": []}, "patterns": ["room \\\\d+"], "builtin": null}
        {"text": "😀 den\\u2028x", "slots": [{"name": "room", "start": 2, "end": 5, "role": "to", "value": "lounge"}]}
        """,
    )
    write(load([path]), Path("out.jsonl"))
    dataset = load([Path("out.jsonl")])
    assert rows(dataset) == [("😀 den\u2028x", None, "room=den")]
    assert dataset.examples[0].slots == (Span("room", 2, 5, "to", "lounge"),)
    assert dataset.examples[0].origin == "out.jsonl:3"
    assert dataset.slot_types == [SlotType("room", {"lounge": ["den"], "hall": []}, [r"room \d+"])]
    assert dataset.language == "en"


@pytest.mark.parametrize(("start", "end"), [(8, 12), (9, 13)], ids=["composed", "as saved"])
def test_offsets_survive_accents_that_were_decomposed(save, rows, start, end):
    line = {"text": "cafe\u0301 in Oslo now", "slots": [{"name": "city", "start": start, "end": end}]}
    assert rows(load([save("a.jsonl", json.dumps(line))]))[0][2] == "city=Oslo"


def test_a_file_of_slot_types_alone_loads(save):
    dataset = load([save("slots.jsonl", '{"slot": "n", "builtin": "number"}')])
    assert (dataset.examples, dataset.slot_types) == ([], [SlotType("n", builtin="number")])


def test_slots_are_sorted_and_unknown_fields_counted(save, rows):
    slots = [{"name": "b", "start": 2, "end": 3}, {"name": "a", "start": 0, "end": 1}]
    dataset = load([save("a.jsonl", json.dumps({"id": 7, "text": "x y", "slots": slots}))])
    assert rows(dataset) == [("x y", None, "a=x", "b=y")]
    assert dataset.left_out == {"values of the unknown field 'id'": 1}


def test_every_fault_is_reported_with_its_line(save, refusal):
    faulty = {
        '{"text": "a"': "truncated",
        '{"text": " ", "intent": "a"}': "has no text",
        '{"text": "a", "goal": "b"}': "'goal' is unknown",
        '{"text": "a", "intent": "b", "marks": [{"start": 0, "end": 1}]}': "'marks' is unknown",
        '{"text": "a", "slots": [{"name": "s", "start": 0, "end": 2}]}': "runs from 0 to 2",
        '{"text": "ab", "slots": [{"name": "s", "start": 0, "end": 2}, {"name": "t", "start":1, "end":2}]}': "overlap",
        '{"slot": "s", "patterns": ["(?=a)"]}': "not RE2",
        '{"slot": "s", "builtin": "colour"}': "colour",
        json.dumps({"text": "a" * 4097}): "longer than 4,096",
        '{"text": ' + "[" * 100_000: "nested more than 64 deep",
        '{"text": "a", "intent": "b", "note": ' + "[" * 64 + "]" * 64 + "}": "nested more than 64 deep",
    }
    message = refusal(save("a.jsonl", "\n".join(faulty))).split("\n")
    for number, cause in enumerate(faulty.values()):
        assert message[2 * number].startswith(f"a.jsonl:{number + 1}: ")
        assert cause in message[2 * number]
        assert message[2 * number + 1].startswith("  fix: ")
    assert message[-1] == "11 faults."


def test_a_newer_format_is_refused(save, refusal):
    message = refusal(save("a.jsonl", '{"format": 3}\n{"novel": 1}'))
    assert message.startswith("a.jsonl:1: the file is in format 3, and this slotlight reads up to format 2.\n")


@pytest.mark.parametrize(
    ("more", "version"),
    [
        ({}, 1),
        ({"expect": ["time"]}, 2),
        ({"implied": {"domain": "alarm", "volume": 3, "code": "007"}}, 2),
        ({"slots": [WAKE["slots"][0] | {"group": "1"}]}, 2),
    ],
)
def test_newer_fields_are_kept_and_raise_the_format(save, more, version):
    write(load([save("in.jsonl", json.dumps(WAKE | more))]), Path("out.jsonl"))
    assert list(map(json.loads, Path("out.jsonl").read_text().splitlines())) == [{"format": version}, WAKE | more]


def test_only_corrected_lines_of_a_review_log_are_read(save, rows):
    review = {"review": {"suggested": "alarm_set", "confidence": 0.4, "why": "out_of_scope"}}
    lines = [WAKE | review | {"intent": intent} for intent in (None, "", "alarm_query")]
    dataset = load([save("review.log", "\n".join(map(json.dumps, lines))), save("fresh.jsonl", "")])
    assert rows(dataset) == [("wake me at six", "alarm_query", "time=six")]
    assert dataset.left_out == {"lines of a review log that nobody has corrected": 2}
    table = load([save("review.csv", "text,intent,review.why\nhi,,unsure\nbye,leave,unsure")])
    assert rows(table) == [("bye", "leave")]


def test_brackets_in_a_text_are_not_nesting(save):
    text = 'a \\" ' + "[{" * 100
    assert load([save("a.jsonl", json.dumps({"text": text, "intent": "b"}))]).examples[0].text == text
