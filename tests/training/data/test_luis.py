import json

import pytest

from slotlight.lists.slot_types import SlotType
from slotlight_training.data.loading import load


def label(entity, start, last, **more):
    return {"entity": entity, "startPos": start, "endPos": last, **more}


def test_an_app(save, rows):
    order = label("Order", 0, 8, children=[label("Count", 0, 2), label("Size", 4, 8)])
    children = [
        {"name": "Count", "features": [{"modelName": "number", "isRequired": True}]},
        {"name": "Size", "instanceOf": "Sizes"},
    ]
    app = {
        "luis_schema_version": "7.0.0",
        "culture": "en-us",
        "entities": [{"name": "Order", "children": children}],
        "composites": [{"name": "Code", "children": ["Zip"]}],
        "closedLists": [{"name": "Sizes", "subLists": [{"canonicalForm": "large", "list": ["big"]}]}],
        "regex_entities": [{"name": "Zip", "regexPattern": r"\d{5}"}],
        "prebuiltEntities": [{"name": "number"}, {"name": "datetimeV2"}],
        "patterns": [{"pattern": "{Size} please", "intent": "Buy"}],
        "utterances": [
            {"text": "two large to 12345", "intent": "Buy", "entities": [order, label("Code", 13, 17, role="to")]},
            {"text": "moon", "intent": "None", "entities": []},
        ],
    }
    dataset = load([save("app.json", app)])
    assert rows(dataset) == [
        ("two large to 12345", "Buy", "Count=two", "Size=large", "Code=12345"),
        ("moon", "out_of_scope"),
    ]
    assert dataset.examples[0].slots[2].role == "to"
    assert dataset.language == "en"
    assert dataset.slot_types == [
        SlotType("Count", builtin="number"),
        SlotType("Size", {"large": ["big"]}, closed=True),
        SlotType("Code", patterns=[r"\d{5}"]),
        SlotType("number", builtin="number"),
        SlotType("datetimeV2", builtin="datetime"),
    ]
    assert dataset.left_out == {
        "spans that hold or overlap another span (Order)": 1,
        "sentence patterns": 1,
    }


@pytest.mark.parametrize(
    ("schema", "start", "last"),
    [("7.0.0", 11, 15), ("7.0.0", 10, 14), ("1.3.0", 5, 5)],
    ids=["UTF-16", "points", "tokens"],
)
def test_what_offsets_count(save, rows, schema, start, last):
    utterance = {"text": "🍕 i'd eat pizza now", "intent": "eat", "entities": [label("dish", start, last)]}
    dataset = load([save("a.json", {"luis_schema_version": schema, "utterances": [utterance]})])
    assert rows(dataset) == [("🍕 i'd eat pizza now", "eat", "dish=pizza")]


def test_faults_name_their_lines(save, refusal):
    content = """\
        {"luis_schema_version": "3.2.0", "utterances": [
          {"text": "a"},
          {"text": "a", "intent": "b", "entities": [{"entity": "e", "startPos": 0, "endPos": 1}]}
        ]}"""
    message = refusal(save("app.json", content))
    assert "app.json:2: Object missing required field `intent`" in message
    assert "app.json:3: the slot e runs from 0 to 2" in message
    assert refusal(save("app.json", content.replace('"a"},', '"a"}'))).startswith("app.json:3: JSON is malformed")


def test_a_minified_app_is_not_taken_for_one_row(save, rows):
    utterances = [{"text": "two large", "intent": "Buy", "entities": [label("Size", 4, 8)]}]
    app = {"luis_schema_version": "7.0.0", "name": "shop", "intents": [{"name": "Buy"}], "utterances": utterances}
    assert rows(load([save("a.json", json.dumps(app))])) == [("two large", "Buy", "Size=large")]
