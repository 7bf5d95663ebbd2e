"""Which lists are closed, and which are found by matching alone, as each product has it."""

import json
from pathlib import Path

import pytest

from slotlight_training.data import native
from slotlight_training.data.loading import load


def settings(*paths):
    return {entry.slot: (bool(entry.closed), entry.match or None) for entry in load(paths).slot_types}


def test_a_closed_list_takes_in_what_its_examples_label(save):
    content = """\
        {type: intent, name: go, utterances: ["to [to:city](Oslo)", "to [to:city](LIMA)", "by [how:way](bus)"]}
        ---
        {type: entity, name: city, automatically_extensible: no, values: [Lima]}
        ---
        {type: entity, name: way, values: [car]}
        """
    to, how = load([save("a.yml", content)]).slot_types
    assert (to.values, to.closed, bool(how.closed)) == ({"Lima": [], "Oslo": []}, True, False)
    assert settings(Path("a.yml"), save("b.jsonl", '{"slot": "to", "closed": false}'))["to"] == (False, None)


@pytest.mark.parametrize(("strategy", "closed"), [("TOP_RESOLUTION", True), ("ORIGINAL_VALUE", False)])
def test_lex_and_its_slots_that_only_a_prompt_fills(save, strategy, closed):
    def slot_type(name):
        values = [{"sampleValue": {"value": f"{name} one"}}]
        return {"name": name, "slotTypeValues": values, "valueSelectionSetting": {"resolutionStrategy": strategy}}

    files = {f"SlotTypes/{name}/SlotType.json": slot_type(name) for name in ("City", "Cabin", "Unused")}
    files["Intents/Fly/Intent.json"] = {"name": "Fly", "sampleUtterances": [{"utterance": "fly to {to}"}]}
    for name, kind in (("to", "City"), ("from", "City"), ("cabin", "Cabin")):
        files[f"Intents/Fly/Slots/{name}/Slot.json"] = {"name": name, "slotTypeName": kind}
    for name, content in files.items():
        save(f"bot/BotLocales/en_US/{name}", content)
    expected = {"to": None, "from": "never", "cabin": None, "Unused": "never"}
    assert settings(Path("bot")) == {slot: (closed, match) for slot, match in expected.items()}


def test_luis_lists_match_alone_and_close_only_what_requires_them(save):
    def listed(name):
        return {"name": name, "subLists": [{"canonicalForm": name}]}

    app = {
        "luis_schema_version": "7.0.0",
        "closedLists": [listed("sizes"), listed("sauces"), listed("towns")],
        "regex_entities": [{"name": "code", "regexPattern": "[0-9]{4}"}],
        "entities": [
            {"name": "size", "features": [{"modelName": "sizes", "isRequired": True}]},
            {"name": "sauce", "features": [{"modelName": "sauces"}]},
            {"name": "town", "features": [{"modelName": "towns"}]},
        ],
        "utterances": [
            {"text": "a", "intent": "order", "entities": [{"entity": name, "startPos": 0, "endPos": 0}]}
            for name in ("size", "sauce")
        ],
    }
    alone = True, "anywhere"
    assert settings(save("a.json", app)) == {
        "size": (True, None),
        "sauce": (False, None),
        "towns": alone,
        "code": alone,
    }


@pytest.mark.parametrize(
    ("definition", "more", "closed"),
    [
        ({"automatedExpansion": False}, [], True),
        ({"automatedExpansion": True}, [], False),
        ({"automatedExpansion": False}, ["@sys.number:n cups"], False),
        ({"automatedExpansion": False}, ["@sys.any"], False),
        ({"automatedExpansion": False}, ["@missing"], False),
    ],
)
def test_a_dialogflow_entity_is_closed_only_if_all_of_it_was_read(save, definition, more, closed):
    save("agent/entities/size.json", definition)
    save("agent/entities/size_entries_en.json", [{"value": value} for value in ["big", *more]])
    save("agent/intents/go_usersays_en.json", [{"data": [{"text": "big", "alias": "size", "meta": "@size"}]}])
    assert settings(Path("agent")) == {"size": (closed, None)}


def test_a_grammar_is_closed_where_it_spells_out_every_value(save):
    lines = "[Go]\n(up | down){way} $rooms{room}\n(den){room} (all | 0..9){level} (a | b){x}\n$lights{light}"
    paths = save("sentences.ini", lines), save("lights.jsonl", '{"slot": "light", "values": {"lamp": []}}')
    assert {slot for slot, (closed, _) in settings(*paths).items() if closed} == {"way", "x"}


NLU = """\
    nlu:
    - {intent: help, examples: ["to [Oslo](city)"]}
    - {lookup: city, examples: [Lima]}
    - {regex: code, examples: ["[0-9]{4}"]}
    - {regex: other, examples: [x+]}
    - {regex: help, examples: [help]}
    """


@pytest.mark.parametrize(
    ("component", "domain", "alone"),
    [
        ("{name: RegexFeaturizer}", "entities: [code]", set()),
        ("{name: RegexEntityExtractor}", "entities: [{code: {roles: [a]}}]", {"city", "code"}),
        ("{name: RegexEntityExtractor}", "intents: [help]", {"city", "code", "other"}),
        ("{name: RegexEntityExtractor, use_lookup_tables: False}", "entities: [code]", {"code"}),
    ],
)
def test_rasas_lists_match_alone_only_with_its_extractor(save, component, domain, alone):
    for name, content in (("data/nlu.yml", NLU), ("config.yml", f"pipeline: [{component}]"), ("domain.yml", domain)):
        save(f"bot/{name}", content)
    expected = {"city": None, "code": "never", "other": "never", "help": "never"} | dict.fromkeys(alone, "anywhere")
    assert settings(Path("bot")) == {slot: (False, match) for slot, match in expected.items()}
    native.write(load([Path("bot")]), Path("out.jsonl"))
    assert settings(Path("out.jsonl")) == settings(Path("bot"))
    assert json.loads(Path("out.jsonl").read_text().splitlines()[0]) == {"format": 2}


def test_lists_with_no_examples_keep_the_settings_of_the_model_that_they_join(save):
    assert settings(save("a.yml", "nlu: [{lookup: city, examples: [Lima]}]")) == {"city": (False, None)}
