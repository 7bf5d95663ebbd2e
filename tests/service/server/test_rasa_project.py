"""What Rasa's route makes of a project: retrieval intents, the domain, emoji, groups, and each kind of rejection."""

import json
from itertools import permutations

import pytest
from msgspec.structs import replace

from serving import serve
from slotlight import Intent, Parser, Result, Slot, Token
from slotlight.bundle.archive import read_bundle
from slotlight.results import Part
from slotlight.server.adapters.rasa import render
from slotlight_export import export
from slotlight_training import read_data
from training_runs import quick_train

DOMAIN = """
intents: [order, inform, faq, affirm, out_of_scope, {by_button: {use_entities: []}}]
responses:
  utter_faq/hours: [{text: From 9 to 5.}]
"""
FOODS = ["pizza", "soup", "salad", "curry", "toast"]
EXAMPLES = {
    "order": [
        f'i want [{one}]{{"entity": "food", "group": "1"}} with [{other}]{{"entity": "food", "group": "2"}}'
        for one, other in permutations(FOODS, 2)
    ],
    "inform": [f"[{name}](person)" for name in ("ana", "bob", "cleo", "dev", "eli")],
    "faq/hours": ["when are you open", "what are your hours", "when do you close", "opening hours", "are you open"],
    "faq/place": ["where are you", "what is your address", "where is the shop", "your address", "where to find you"],
    "affirm": ["👍", ":)"],
    "out_of_scope": ["sing a song", "🦄"],
}


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rasa")
    (folder / "bot" / "data").mkdir(parents=True)
    (folder / "bot" / "domain.yml").write_text(DOMAIN)
    blocks = [{"intent": intent, "examples": [{"text": text} for text in texts]} for intent, texts in EXAMPLES.items()]
    (folder / "bot" / "data" / "nlu.yml").write_text(json.dumps({"nlu": blocks}, ensure_ascii=False), encoding="utf-8")
    quick_train(read_data(folder / "bot"), folder / "run", trust=False, augment=False, epochs=60)
    export(folder / "run", folder / "bot.slotlight", int8=False)
    return folder / "bot.slotlight"


@pytest.fixture(scope="module")
def parse(bundle):
    with serve(bundle, "--threshold", 0) as server:
        yield lambda text: server.client.post("/model/parse", json={"text": text}).raise_for_status().json()


def test_a_retrieval_intent_is_whole_to_us_and_two_halves_to_rasa(bundle, parse):
    native = Parser.load(bundle, threshold=0).parse("when are you open", top_k=9)
    reply, keys = parse("when are you open"), [intent for intent in native.ranking if "/" in intent.name]
    assert native.intent.name == "faq/hours"
    assert reply["intent"] == {"name": "faq", "confidence": pytest.approx(sum(key.confidence for key in keys))}
    assert sorted(intent["name"] for intent in reply["intent_ranking"]) == ["faq", "inform", "order"]
    selector = reply["response_selector"]
    assert selector["all_retrieval_intents"] == ["faq"] and selector["default"] == selector["faq"]
    assert selector["faq"]["response"] == {
        "responses": [{"text": "From 9 to 5."}],
        "confidence": selector["faq"]["ranking"][0]["confidence"],
        "intent_response_key": "faq/hours",
        "utter_action": "utter_faq/hours",
    }
    assert sum(each["confidence"] for each in selector["faq"]["ranking"]) == pytest.approx(1)


@pytest.mark.parametrize(
    ("text", "intent", "action"),
    [
        ("/by_button", "by_button", "utter_None"),
        ("/faq", "faq", "utter_None"),
        ("/faq/place", "faq", "utter_faq/place"),
        ("/not_in_the_domain", "nlu_fallback", "utter_None"),
        ("👍", "affirm", "utter_None"),
        (" 👍🏽👍🏽!", "affirm", "utter_None"),
        (":)", "affirm", "utter_None"),
        ("🦄", "out_of_scope", "utter_None"),
        ("👎", "nlu_fallback", "utter_None"),
        ("👍?", "nlu_fallback", "utter_None"),
    ],
)
def test_buttons_and_emoji_need_no_model(parse, text, intent, action):
    reply = parse(text)
    assert (reply["intent"]["name"], reply["response_selector"]["faq"]["response"]["utter_action"]) == (intent, action)


def test_groups_are_kept(parse):
    entities = parse("i want soup with toast")["entities"]
    assert [(entity["value"], entity["group"]) for entity in entities] == [("soup", "1"), ("toast", "2")]


def rendered(parser, rejection, best="order", slots=(), parts=()):
    tokens, ranking = (Token("silas", 0, 5, "O"),), (Intent(best, 0.6), Intent("faq/hours", 0.4))
    result = Result("silas", parser.model, None, ranking, tokens, slots, None, None, 0.1, rejection, parts)
    return json.loads(render(parser, result))


@pytest.mark.parametrize("rejection", ["out_of_scope", "unsure", "negated", "several", "unknown_value"])
def test_a_rejection_is_the_fallback_unless_the_domain_has_its_name(bundle, rejection):
    stored = read_bundle(bundle)
    no_domain = replace(stored, manifest=replace(stored.manifest, rasa=replace(stored.manifest.rasa, intents=())))
    for each, own in (stored, rejection == "out_of_scope"), (no_domain, False):
        reply = rendered(Parser(each, "bot"), rejection)
        names = [intent["name"] for intent in reply["intent_ranking"]]
        assert (names, reply["rejection"]) == ([rejection if own else "nlu_fallback", "order", "faq"], rejection)


def test_a_bare_name_is_an_answer_though_the_model_finds_it_foreign(bundle):
    parser, name = Parser.load(bundle), (Slot("person", "silas", 0, 5, 0.9, None, "silas", None),)
    assert rendered(parser, "out_of_scope", "inform", name)["intent"]["name"] == "inform"
    assert rendered(parser, "out_of_scope", "order", name)["intent"]["name"] == "out_of_scope"
    assert rendered(parser, "unknown_value", "inform", name)["intent"]["name"] == "nlu_fallback"


def test_parts_are_passed_along_in_rasas_shapes(bundle):
    slots, hours = (Slot("food", "sil", 0, 3, 0.9, None, "sil", None),), Intent("faq/hours", 0.9)
    parts = (
        Part(0, 3, None, "negated", (Intent("order", 0.9),), slots, {}, None, None),
        Part(3, 5, hours, None, (hours,), (), {}, None, None),
    )
    first, second = rendered(Parser.load(bundle), "several", slots=slots, parts=parts)["parts"]
    assert (first["intent"]["name"], first["rejection"], len(first["entities"])) == ("nlu_fallback", "negated", 1)
    assert (second["start"], second["intent"]["name"], second["entities"]) == (3, "faq", [])
    assert second["response_selector"]["faq"]["response"]["utter_action"] == "utter_faq/hours"
