import json

import pytest

from slotlight_training.data.loading import load


@pytest.mark.parametrize(("slip", "is_told"), [("CAFÉ", 1), ("café.", 1), ("ｃａｆé", 1), ("cafe\u0301", 0)])
def test_a_slip_in_a_label_joins_its_commonest_spelling(save, rows, slip, is_told):
    dataset = load([save("a.csv", f"text,intent\n[a]({slip}),{slip}\n[b](café),café\n[c](café),café")])
    assert rows(dataset) == [(text, "café", f"café={text}") for text in "abc"]
    assert bool(dataset.left_out[f"the spelling {slip}, which is read as café"]) == is_told


def test_names_that_may_differ_on_purpose_stay_apart(save, rows):
    expected = [("a", "c", "Time=a"), ("b", "c++", "time=b"), ("c", "Yes"), ("d", "yes")]
    table = save("a.csv", "text,intent\n[a](Time),c\n[b](time),c++\nc,Yes\nd,yes")
    assert rows(load([table, save("domain.yml", "intents: [Yes, yes]")])) == expected


def test_out_of_scope_keeps_its_meaning_however_rare(save):
    lines = [{"text": "a", "intent": name} for name in ("Out_Of_Scope", "Out_Of_Scope", "out_of_scope")]
    assert {example.intent for example in load([save("a.json", json.dumps(lines))]).examples} == {"out_of_scope"}
