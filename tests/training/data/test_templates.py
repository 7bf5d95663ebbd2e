import json
import shutil
from pathlib import Path

import hassil
import pytest

from slotlight.lists.slot_types import SlotType
from slotlight_training.data.loading import load
from slotlight_training.data.templates.from_hassil import sample_intents

SIZE = SlotType("size", {"large": ["big"]})
ORDERS = [("a big one", "order", "size=big"), ("a large one", "order", "size=large")]


def alexa(samples, size_type="SIZE"):
    intents = [
        {"name": "order", "slots": [{"name": "size", "type": size_type, "samples": ["{size}"]}], "samples": samples},
        {"name": "AMAZON.FallbackIntent", "samples": ["moon"]},
    ]
    types = [{"name": "SIZE", "values": [{"name": {"value": "large", "synonyms": ["big"]}}]}]
    return {"interactionModel": {"languageModel": {"intents": intents, "types": types}}}


def test_alexa(save, rows):
    dataset = load([save("en-GB.json", alexa(["a {size} one", "a {colour} one"]))])
    assert sorted(rows(dataset)) == [*ORDERS, ("moon", "out_of_scope")]
    assert (dataset.language, dataset.slot_types) == ("en", [SIZE])
    assert dataset.faulty[0].endswith("order has no slot colour")


def test_made_up_values_fill_a_slot_but_enter_no_list(save, rows):
    path = save("a.json", alexa(["to {size}"], "AMAZON.US_CITY"))
    dataset = load([path])
    assert ("to Lisbon", "order", "size=Lisbon") in rows(dataset)
    assert "size" not in [entry.slot for entry in dataset.slot_types]
    listed = load([path, save("own.jsonl", json.dumps({"slot": "size", "values": {"Ely": []}}))])
    assert rows(listed)[:-1] == [("to Ely", "order", "size=Ely")]


def test_another_language_gets_no_english_values(save, rows):
    assert rows(load([save("de-DE.json", alexa(["nach {size}"], "AMAZON.City"))])) == [("moon", "out_of_scope")]


@pytest.mark.parametrize("zipped", [False, True])
def test_lex(save, rows, zipped):
    value = {"sampleValue": {"value": "large"}, "synonyms": [{"value": "big"}]}
    files = {
        "en_US/Intents/o/Intent.json": {"name": "order", "sampleUtterances": [{"utterance": "a {size} one"}]},
        "en_US/Intents/o/Slots/s/Slot.json": {"name": "size", "slotTypeName": "Sizes"},
        "en_US/Intents/o/Slots/d/Slot.json": {"name": "day", "slotTypeName": "AMAZON.Date"},
        "en_US/Intents/f/Intent.json": {"name": "f", "parentIntentSignature": "AMAZON.FallbackIntent"},
        "en_US/SlotTypes/s/SlotType.json": {"name": "Sizes", "slotTypeValues": [value], "valueSelectionSetting": None},
        "de_DE/Intents/o/Intent.json": {"name": "order", "sampleUtterances": [{"utterance": "eine"}]},
    }
    save("export/Manifest.json", {"metaData": {"fileFormat": "LexJson"}})
    for name, content in files.items():
        save(f"export/Bot/BotLocales/{name}", content)
    dataset = load([Path(shutil.make_archive("bot", "zip", "export") if zipped else "export")])
    assert sorted(rows(dataset)) == ORDERS
    assert dataset.slot_types == [SIZE, SlotType("day", builtin="date")]


def frames(examples):
    return {
        (e.text, *(f"{s.name}={s.value or e.text[s.start : s.end]}" for s in e.slots), *e.implied.items())
        for e in examples
    }


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        (r"\[oh] hi", {("hi",), ("oh hi",)}),
        ("(a | b c) d{x}", {("a d", "x=d"), ("b c d", "x=d")}),
        ("(den:lounge :lamp){x} um: now:later", {("den um now", "x=lounge lamp")}),
        ("(a half){x:30!int} (:){y:z}", {("a half", "x=30", ("y", "z"))}),
        ("(big one):(large size){x}", {("big one", "x=large size")}),
        ("(0..10,10){x!int}", {("0", "x=0"), ("10", "x=10")}),
        ("$rhasspy/number,1,3,2{x} # odd", {("1", "x=1"), ("3", "x=3")}),
        ("r = a |\n  b\n<r>", {("a",), ("b",)}),
        ("<Other.rule>{x} $rooms{y}", {("up den", "x=up", "y=lounge"), ("up hall", "x=up", "y=hall")}),
    ],
)
def test_rhasspy(save, template, expected):
    save("profile/slots/rooms", "den:lounge\nhall")
    save("profile/sentences.ini", f"# note\n[Go]\n{template}\n; note\n[Other]\nrule = down\nrule = <up>\nup = up")
    dataset = load([Path("profile")])
    assert (frames(dataset.examples), dataset.left_out) == (expected, {})


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("a (b", "cannot be read"),
        ("<missing>", "is not defined"),
        ("r = a <r>\n<r>", "refers to itself"),
        ("r0 = a\n" + "".join(f"r{n + 1} = <r{n}> <r{n}>\n" for n in range(40)) + "<r40>", "expands to more than"),
    ],
)
def test_rhasspy_faults(save, refusal, lines, expected):
    assert expected in refusal(save("sentences.ini", f"[Go]\n{lines}"))


def test_a_file_of_settings_is_no_grammar(save):
    save("bot/tox.ini", "[tox]\nenvlist =\n    py310\nname: my bot")
    assert load([Path("bot")]).left_out == {"files that show no known format (bot/tox.ini)": 1}


def test_the_examples_are_bounded_and_the_list_is_whole(save):
    words = [f"w{number}" for number in range(1000)]
    path = save("sentences.ini", f"[Go]\n({' | '.join(words)}){{x}} {'(a | b) ' * 30}")
    dataset = load([path])
    assert len({example.text for example in dataset.examples}) == len(dataset.examples) == 200
    assert list(dataset.slot_types[0].values) == words
    assert load([path]).examples == dataset.examples


def test_home_assistant_takes_lists_and_rules_from_another_file(save):
    intents = """\
        language: en
        intents:
          On:
            data:
            - sentences: ["(<on>;light[s]) {@mood}"]
              slots: {domain: light, level: 100}
            - sentences: ["{level:brightness} {1..1:count}"]
              lists: {level: {values: [{in: "(max|full)", out: 100}]}}
        """
    common = "expansion_rules: {'on': 'on'}\nlists: {mood: {values: [now]}, level: {wildcard: yes}}"
    dataset = load([save("a.yaml", intents), save("common.yaml", common)])
    fixed = ("domain", "light"), ("level", 100)
    assert frames(dataset.examples) == {
        *((f"{text} now", *fixed) for text in ("on light", "on lights", "light on", "lights on")),
        *((f"{level} {one}", "brightness=100", f"count={one}") for level in ("max", "full") for one in ("1", "one")),
    }
    assert dataset.examples[0].origin == "a.yaml:5"
    assert {entry.slot: (list(entry.values), entry.builtin) for entry in dataset.slot_types} == {
        "brightness": (["100"], None),
        "count": ([], "number"),
    }


def test_a_house_fills_only_the_templates_that_its_names_fit():
    data = [
        {"sentences": ["lock {name}", "lock {area}"], "requires_context": {"domain": "lock"}},
        {"sentences": ["dim {name}"], "excludes_context": {"domain": "lock"}, "slots": {"step": -10}},
    ]
    intents = hassil.Intents.from_dict({"language": "en", "intents": {"Do": {"data": data}}})
    names = [("gate", "Side Gate", {"domain": "lock"}), ("Mr. Lamp", "Mr. Lamp", {"domain": "light"})]
    examples = sample_intents(intents, {"name": hassil.TextSlotList.from_tuples(names)})
    assert frames(examples) == {("lock gate", "name=Side Gate"), ("dim Mr. Lamp", "name=Mr. Lamp", ("step", -10))}


def skill(sample, value):
    slots = [{"name": "city", "type": "City"}]
    return {
        "intents": [{"name": "Go", "samples": [sample], "slots": slots}],
        "types": [{"name": "City", "values": [value]}],
    }


def test_an_alexa_model_with_no_outer_key_is_still_a_template(save, rows):
    assert rows(load([save("a.json", skill("to {city}", "Oslo"))])) == [("to Oslo", "Go", "city=Oslo")]


def test_of_a_skills_locales_one_language_is_read(save, rows):
    save("skill/en-GB.json", skill("to {city}", "Oslo"))
    german = load([save("skill/de-DE.json", skill("nach {city}", "Bonn"))])
    both = load([Path("skill")])
    assert (rows(both), both.language) == ([("to Oslo", "Go", "city=Oslo")], "en")
    assert (rows(german), german.language) == ([("nach Bonn", "Go", "city=Bonn")], "de")
