import shutil
from pathlib import Path

import pytest

from slotlight.lists.slot_types import SlotType
from slotlight_training.data.loading import load


def test_intents_json(save, rows):
    intents = [
        {"tag": "greet", "patterns": ["Hi [there](x)?", ""], "responses": ["Hello"]},
        {"tag": "noanswer", "patterns": [], "responses": ["Sorry"]},
        {"intent": "leave", "text": ["bye"]},
        {"responses": ["?"]},
    ]
    dataset = load([save("intents.json", {"intents": intents})])
    assert rows(dataset) == [("Hi [there](x)?", "greet"), ("bye", "leave")]
    assert (dataset.left_out["intents with no examples (noanswer)"], len(dataset.faulty)) == (1, 1)


GREET = {"patterns": ["hi"], "responses": ["Hello"]}


@pytest.mark.parametrize(
    "content",
    [
        {"greet": GREET},
        {"intents": {"greet": GREET}},
        {"intents": {"greet": ["hi"]}},
        {"data": [{"tag": "greet"} | GREET]},
        {"Intents": [{"Tag": "greet", "Patterns": ["hi"], "Responses": []}]},
        {"intents": [{"tag": "greet", "input": ["hi"]}]},
        {"intents": [{"intent": "greet", "examples": ["hi"]}]},
        [{"name": "greet", "examples": [{"text": "hi"}]}],
        '{"tag": "greet", "patterns": ["hi"]}\n{"tag": "none", "patterns": []}',
    ],
)
def test_the_shapes_that_tutorials_give_intents_json(save, rows, content):
    assert rows(load([save("a.json", content)])) == [("hi", "greet")]


def test_a_file_of_responses_is_no_intents_json(save, refusal):
    assert "no training data" in refusal(save("responses.json", {"greet": ["Hello"], "leave": ["Bye"]}))


@pytest.mark.parametrize("as_actions", [False, True])
def test_watson(save, rows, as_actions):
    examples = [
        {"text": "a big one", "mentions": [{"entity": "size", "location": [2, 5]}]},
        {"text": "ask @ana at a@size.org"},
        {"text": "make it @size"},
    ]
    skill = {
        "intents": [{"intent": "action_1_intent_2" if as_actions else "order", "examples": examples}],
        "actions": [{"title": "order", "condition": {"and": [{"intent": "action_1_intent_2"}]}}, {"title": "other"}],
        "entities": [
            {"entity": "size", "values": [{"type": "synonyms", "value": "large", "synonyms": ["big"]}]},
            {
                "entity": "zip",
                "fuzzy_match": False,
                "values": [{"type": "patterns", "value": "US", "patterns": [r"\d{5}"]}],
            },
            {"entity": "sys-currency", "values": []},
        ],
        "counterexamples": [{"text": "moon"}],
    }
    dataset = load([save("a.json", {"type": "action", "workspace": skill} if as_actions else skill)])
    assert sorted(rows(dataset)) == [
        ("a big one", "order", "size=big"),
        ("ask @ana at a@size.org", "order"),
        ("make it big", "order", "size=big"),
        ("make it large", "order", "size=large"),
        ("moon", "out_of_scope"),
    ]
    assert dataset.slot_types == [
        SlotType("size", {"large": ["big"]}),
        SlotType("sys-currency", builtin="money"),
        SlotType("zip", patterns=[r"\d{5}"], closed=True, exact=True, match="anywhere"),
    ]


def test_clu(save, rows):
    utterances = [
        {"text": "🍕 a big one", "intent": "order", "entities": [{"category": "size", "offset": 5, "length": 3}]},
        {"text": "moon", "intent": "None", "dataset": "Train"},
        {"text": "unseen", "intent": "order", "dataset": "Test"},
        {"text": "Mond", "intent": "None", "language": "de-de"},
    ]
    synonyms = [{"language": "en-us", "values": ["big"]}, {"language": "de-de", "values": ["groß"]}]
    entities = [
        {"category": "size", "list": {"sublists": [{"listKey": "large", "synonyms": synonyms}]}},
        {"category": "count", "prebuilts": [{"category": "Quantity.Number"}]},
        {"category": "zip", "regex": {"expressions": [{"regexKey": "a", "regexPattern": r"\d{5}"}]}},
    ]
    assets = {"utterances": utterances, "entities": entities}
    project = {"projectFileVersion": "2022-05-01", "metadata": {"language": "en-us"}, "assets": assets}
    dataset = load([save("a.json", project)], split="train")
    expected = [("🍕 a big one", "order", "size=big"), ("moon", "out_of_scope")]
    assert (rows(dataset), dataset.language) == (expected, "en")
    assert dataset.slot_types == [
        SlotType("size", {"large": ["big"]}, match="anywhere"),
        SlotType("count", builtin="number"),
        SlotType("zip", patterns=[r"\d{5}"], closed=True, match="anywhere"),
    ]
    assert rows(load([save("b.json", utterances[:2])])) == expected


@pytest.mark.parametrize("zipped", [False, True])
def test_dialogflow_cx(save, rows, zipped):
    parts = [{"text": "fly "}, {"text": "today ", "parameterId": "out"}, {"text": "first", "parameterId": "class"}]
    parameters = [{"id": "out", "entityType": "@day"}, {"id": "class", "entityType": "@cabin"}]
    files = {
        "agent.json": {"defaultLanguageCode": "en"},
        "intents/don%27t wait/other name .json": {"displayName": "don't wait", "parameters": parameters},
        "intents/don%27t wait/trainingPhrases/en.json": {"trainingPhrases": [{"parts": parts}, {"parts": []}]},
        "intents/don%27t wait/trainingPhrases/de.json": {"trainingPhrases": [{"parts": [{"text": "los"}]}]},
        "intents/empty/empty.json": {"displayName": "empty"},
        "intents/no/no.json": {"displayName": "Default Negative Intent", "isFallback": True},
        "intents/no/trainingPhrases/en.json": {"trainingPhrases": [{"parts": [{"text": "moon"}]}]},
        "entityTypes/day/entities/en.json": {"entities": [{"value": "@sys.date", "synonyms": ["@sys.date"]}]},
        "entityTypes/cabin/entities/en.json": {"entities": [{"value": "F\t", "synonyms": ["first", "@sys.any"]}]},
        "entityTypes/zip/zip.json": {"displayName": "zip", "kind": "KIND_REGEXP"},
        "entityTypes/zip/entities/en.json": {"entities": [{"value": r"\d{5}"}]},
    }
    for name, content in files.items():
        save(f"agent/{name}", content)
    dataset = load([Path(shutil.make_archive("export", "zip", "agent") if zipped else "agent")])
    assert rows(dataset) == [("fly today first", "don't wait", "out=today", "class=first"), ("moon", "out_of_scope")]
    assert dataset.slot_types == [
        SlotType("out", builtin="date"),
        SlotType("class", {"F": ["first"]}),
        SlotType("zip", patterns=[r"\d{5}"], closed=True, match="never"),
    ]
    assert len(dataset.faulty) == 1


def choice(control, name):
    return {"type": "choices", "from_name": control, "to_name": "body", "value": {"choices": [name]}}


def test_label_studio(save, rows):
    def labelled(intent, start, **more):
        value = {"start": start, "end": start + 4, "text": "Oslo", "labels": ["city"]}
        return {"result": [choice("mood", "glad"), choice("intent", intent), {"type": "labels", "value": value}]} | more

    data = {"source": "chat", "body": "😀 to Oslo now"}
    tasks = [
        {"data": data, "annotations": [labelled("go", 5), labelled("go", 6), labelled("stay", 5)]},
        {"data": data, "completions": [labelled("fly", 5, ground_truth=True), labelled("stay", 5)]},
        {"data": data, "annotations": [labelled("go", 5, was_cancelled=True)], "predictions": [labelled("go", 5)]},
        {"data": data, "annotations": [labelled("go", 2)]},
    ]
    dataset = load([save("a.json", tasks)])
    assert rows(dataset) == [("😀 to Oslo now", intent, "city=Oslo") for intent in ("go", "fly")]
    assert dataset.left_out["texts that nobody has labelled"] == 1
    assert "is 'Oslo', but its offsets give" in dataset.faulty[0]
    assert rows(load([save("one.json", tasks[0])])) == rows(dataset)[:1]


def test_label_studio_dialogues_are_called_by_name(save, refusal):
    task = {"data": {"turns": [{"role": "user", "content": "hi"}]}, "annotations": [{"result": [choice("a", "b")]}]}
    assert "Label Studio export whose tasks hold no plain text" in refusal(save("a.json", [task]))


def test_label_studio_taxonomies_and_files(save, rows):
    result = {"type": "taxonomy", "value": {"taxonomy": [["card", "lost"]]}}
    tasks = [{"data": {"text": text}, "annotations": [{"result": [result]}]} for text in ("gone", "/data/upload/a.txt")]
    dataset = load([save("a.json", tasks)])
    assert rows(dataset) == [("gone", "card.lost")]
    assert "the address of a file" in dataset.faulty[0]
