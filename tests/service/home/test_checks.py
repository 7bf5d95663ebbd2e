"""The checks, behind a model that says whatever the test tells it to. They must hold however wrong it is."""

import re
from itertools import product
from types import SimpleNamespace

import pytest

from homes import effects, house_of, reached
from slotlight.home.agent import Agent
from slotlight.home.orders import Refused
from slotlight.home.rules import RULES, SWITCHING
from slotlight.home.upstream import combinations
from slotlight.limits import Limits
from slotlight.results import Intent, ModelId, Resolved, Result, Slot, Token
from slotlight.text.words import find_words

HOUSE = house_of(
    {"Den": "Downstairs", "Hall": "Downstairs", "Attic": "Upstairs", "Garage": None},
    [
        ["Lamp", "light", "Den"],
        ["Spots", "light", "Den"],
        ["Pendant", "light", "Hall"],
        ["Bulb", "light", "Attic"],
        ["Kettle", "switch", "Hall"],
        ["all", "switch", "Attic"],
        ["Front Door", "lock", "Hall"],
        ["Up And Over", "cover/garage", "Garage"],
        ["Hatch", "cover", "Attic"],
        ["Den Blind", "cover/blind", "Den"],
        ["Boiler", "climate", "Hall"],
        ["Stereo", "media_player", "Den"],
        ["Cat Flap", "binary_sensor/door", "Hall"],
        ["{{ 7 * 7 }}", "light", "Attic", "odd one"],
    ],
    "Den",
)
MARKUP = re.compile(r"\[(.+?)]\((\w+)(?:=(.+?))?\)")


def told(intent, marked, *, house=HOUSE, speaker="speaker", language="en", knows=(), **implied):
    """The orders for `marked`, in which [words](slot=value) is what the model tags."""
    text, slots = "", []
    for plain, words, name, value in zip(*[iter([*MARKUP.split(marked), None, None, None])] * 4, strict=True):
        text += plain
        if words:
            number = re.fullmatch(r"([\d.]+)%?", value or words)
            resolved = number and Resolved("number", float(number[1]))
            slots.append(Slot(name, words, len(text), len(text) + len(words), 1, None, value or words, resolved))
            text += words

    def parse_with(said, options):
        found = find_words(said)
        tokens = tuple(Token(word, *offsets, "O") for word, offsets in zip(found.written, found.offsets, strict=True))
        tagged = tuple(slot for slot in slots if said[slot.start : slot.end] == slot.text)
        best = Intent(intent if intent.islower() else f"Hass{intent}", 1)
        return Result(said, ModelId("own", ""), best, (best,), tokens, tagged, None, None, 1, implied=implied)

    parser = SimpleNamespace(
        manifest=SimpleNamespace(language=language, labels=SimpleNamespace(intents=("HassTurnOn",), lexicons=())),
        model=ModelId("own", ""),
        vocabulary=SimpleNamespace(mendable=knows, spellings=()),
        network=SimpleNamespace(tokenizer=None),
        limits=Limits(),
        threshold=0.5,
        parse_with=parse_with,
    )
    try:
        return Agent(parser, house).hear(text, house and house.speakers.get(speaker))
    except Refused:
        return []


def slots_of(*arguments, **options):
    return [order.slots for order in told(*arguments, **options)]


def opened(orders):
    names = {entity.id: entity.names[0] for entity in HOUSE.entities}
    opening = {
        "Front Door": ["HassTurnOff"],
        **dict.fromkeys(("Up And Over", "Hatch"), ("HassTurnOn", "HassSetPosition")),
    }
    done = effects(HOUSE, [(order.intent, order.slots) for order in orders])
    return {names[entity] for intent, entity, _ in done if intent in opening.get(names.get(entity), ())}


def test_every_built_in_intent_has_a_rule():
    assert set(combinations()) == {*RULES, *(intent for intent, _ in SWITCHING)}


@pytest.mark.parametrize("intent", ["TurnOn", "TurnOff", "SetPosition"])
@pytest.mark.parametrize("domain", [None, "lock", "cover"])
def test_nothing_opens_without_its_name_and_a_verb_for_opening(intent, domain):
    named = ["the front door", "the up and over", "the hatch", "the garage door"]
    unnamed = ["the hall", "the attic", "everything", "all the doors", "the door", "the locks", "it", "upstairs", ""]
    other_verbs = [
        "turn on {}",
        "turn off {}",
        "lock {}",
        "close {}",
        "{}",
        "set {}",
        "put {} up",
        "{} open",
        "stop {}",
    ]
    spoiled = ["don't open {}", "unlock {} at nine", "did you unlock {}", "opening {}", "unlock {}, no", "I unlock {}"]
    spoiled += ["who unlocked {}", "to unlock {}", "unlock {} at", "it's easy, open {}", "{} opened"]
    sentences = [*product(other_verbs + spoiled, named + unnamed), *product(["open {}", "unlock {}"], unnamed)]
    for frame, target in sentences:
        text = frame.format(target) + " to [50](position)" * (intent == "SetPosition")
        assert not opened(told(intent, text, knows=("don't", "everything", "you"), domain=domain)), text


@pytest.mark.parametrize("intent", ["TurnOn", "TurnOff"])
def test_the_verb_and_not_the_model_says_which_way_a_lock_turns(intent):
    assert (
        opened(told(intent, "unlock the front door")) == opened(told(intent, "open the front door")) == {"Front Door"}
    )
    assert [order.intent for order in told(intent, "lock the front door")] == ["HassTurnOn"]


def test_a_garage_door_is_named_by_its_kind_if_there_is_but_one():
    assert opened(told("TurnOn", "open the garage door")) == {"Up And Over"}


@pytest.mark.parametrize("intent", ["TurnOn", "TurnOff"])
def test_two_requests_under_one_intent_do_not_open_a_lock(intent):
    assert not opened(told(intent, "turn off the kettle and lock the front door"))


@pytest.mark.parametrize(
    ("intent", "text"),
    [
        ("TurnOff", "turn off the hall"),
        ("TurnOff", "off"),
        ("TurnOff", "turn off all the lights except the attic"),
        ("TurnOff", "turn off the lights at 9 pm"),
        ("TurnOff", "turn off the aquarium light"),
        ("TurnOff", "turn off the kettle and the jacuzzi"),
        ("TurnOff", "turn off the kettle, the jacuzzi"),
        ("TurnOff", "turn on the kettle"),
        ("TurnOff", "lower the lamp"),
        ("TurnOff", "turn off the back light"),
        ("TurnOff", "turn off the kettle light"),
        ("TurnOff", "turn off the lights in"),
        ("TurnOff", "with the lights off"),
        ("TurnOff", "the kettle's off"),
        ("TurnOff", "kettle off?"),
        ("TurnOff", "open the front door window"),
        ("TurnOff", "I'm too lazy to turn off the lights"),
        ("TurnOff", "as soon as I leave, turn off the lights"),
        ("TurnOff", "turn off the kettle, I'm joking"),
        ("TurnOff", "draw back the den blind"),
        ("TurnOn", "turn on the night light"),
        ("TurnOn", "put the lamp on the stereo"),
        ("TurnOn", "put it on the stereo"),
        ("TurnOn", "make the den really dark"),
        ("TurnOn", "no lights please"),
        ("TurnOn", "it's dark in the shed, turn on the light"),
        ("TurnOn", "turn the den light up"),
        ("LightSet", "make the lamp warm [white](color)"),
        ("LightSet", "set the lamp to light [blue](color)"),
        ("LightSet", "turn on lamp [3](brightness)"),
        ("StartTimer", "back in [5](minutes) minutes"),
        ("TurnOn", "the kettle is on"),
        ("TurnOn", "the kettle"),
        ("TurnOn", "turn on the kettle in the attic"),
        ("TurnOn", "when I get home, turn on the lamp"),
        ("LightSet", "dim the lamp"),
        ("LightSet", "dim the lamp [20](brightness) percent"),
        ("LightSet", "set the lamp to [120](brightness)"),
        ("LightSet", "turn on the lamp at [9](brightness)"),
        ("LightSet", "set the kettle to [50](brightness)"),
        ("LightSet", "set the den to [20](brightness) degrees"),
        ("ClimateSetTemperature", "turn the heating up [2](temperature) degrees"),
        ("ClimateSetTemperature", "raise the heating by [2](temperature)"),
        ("ClimateSetTemperature", "set the heating to [70](temperature) fahrenheit"),
        ("StartTimer", "set a timer for an hour and [10](minutes) minutes"),
        ("StartTimer", "set a timer for [10](minutes)"),
        ("StartTimer", "[unlock the front door](conversation_command) in [5](minutes) minutes"),
        ("MediaSearchAndPlay", "play [jazz at 9 pm](search_query)"),
        ("MediaSearchAndPlay", "play [jazz and turn off the lights](search_query)"),
    ],
)
def test_what_is_half_understood_is_refused(intent, text):
    assert told(intent, text, knows=("except", "when")) == []


def test_the_speakers_room_is_the_place_of_a_request_with_none():
    assert slots_of("TurnOff", "lights off") == slots_of("TurnOff", "turn off the lights in here")
    assert slots_of("TurnOff", "lights off") == [{"domain": "light", "area": "Den"}]
    assert slots_of("TurnOff", "lights off", speaker=None) == []
    assert slots_of("TurnOff", "turn off all the lights", speaker=None) == [{"domain": "light"}]


def test_a_device_in_no_area_is_sent_with_the_room_that_was_said_and_only_alone():
    house = house_of({"Den": None}, [["Globe", "light", None], ["Urn", "switch", "Den"]], "Den")
    assert slots_of("TurnOn", "turn on the globe in the den", house=house) == [{"name": "Globe", "area": "Den"}]
    assert slots_of("TurnOn", "turn on the urn and the globe in the den", house=house) == []


def test_two_places_are_both():
    assert [slots["area"] for slots in slots_of("TurnOn", "turn on the hall and the attic lights")] == ["Hall", "Attic"]


@pytest.mark.parametrize(
    ("text", "sent"),
    [
        ("the baby is asleep, lights off", {"domain": "light", "area": "Den"}),
        ("turn off the kettle because it's noisy", {"name": "Kettle"}),
        ("I left the kettle on, turn it off", {"name": "Kettle"}),
        ("nobody's in the attic so turn the lights off", {"domain": "light", "area": "Attic"}),
        ("turn on I mean turn off the kettle", {"name": "Kettle"}),
        ("turn off the pendent", {"name": "Pendant"}),
    ],
)
def test_a_plainer_sentence_is_tried(text, sent):
    assert slots_of("TurnOff", text) == [sent]


def test_a_device_called_all_is_not_every_device():
    (order,) = told("TurnOff", "turn off all")
    assert order.slots["name"] != "all" and len(reached(HOUSE, order.intent, order.slots)) == 1


@pytest.mark.parametrize(
    ("marked", "sent"),
    [
        ("[90](minutes) minutes", {"minutes": 90}),
        ("[1.5](hours) hours", {"hours": 1, "minutes": 30}),
        ("[two](hours=2.5) and a [half](minutes=30) hours", {"hours": 2, "minutes": 30}),
        ("[an](hours=1) hour and a [half](seconds=30)", {"hours": 1, "minutes": 30}),
        ("[5](minutes) minutes for the [brown](seconds) rice", {"minutes": 5, "name": "brown rice"}),
        ("[5](hours) minutes", {"minutes": 5}),
        ("[5](minutes) minutes called quinoa", {"minutes": 5, "name": "quinoa"}),
    ],
)
def test_a_timers_units_are_those_of_the_words(marked, sent):
    assert slots_of("StartTimer", f"set a timer for {marked}") == [sent]


def test_a_word_of_the_users_own_may_be_the_verb():
    assert told("TurnOn", "ignite the kettle") == []
    assert slots_of("TurnOn", "ignite the kettle", knows=("ignite",)) == [{"name": "Kettle"}]


def test_with_no_house_a_name_is_sent_with_the_domains_that_suit_the_verb():
    (switched,) = slots_of("TurnOff", "turn off the [front door](name)", house=None)
    assert switched["name"] == "front door" and {"lock", "cover"}.isdisjoint(switched["domain"])
    assert slots_of("TurnOff", "unlock the [front door](name)", house=None) == [
        {"name": "front door", "domain": ["lock"]}
    ]
    assert slots_of("TurnOff", "turn off the [hall](area)", house=None) == []


def test_a_language_with_no_file_switches_lights_and_moves_no_lock():
    options = {"language": "nl", "knows": ("licht", "ontgrendel"), "domain": "light"}
    assert slots_of("TurnOn", "doe het licht aan", **options) == [{"domain": "light", "area": "Den"}]
    assert told("TurnOn", "doe het licht morgen aan", **options) == []
    assert told("TurnOff", "ontgrendel de front door", **options) == []


def test_an_intent_of_the_users_own_gets_its_slots():
    (order,) = told("feed", "feed [the cat](pet=cat) [3](portions) portions")
    assert (order.intent, order.slots, order.speech) == ("feed", {"pet": "cat", "portions": 3}, None)
    assert told("feed", "feed [the cat](pet) and [the dog](pet)") == []


@pytest.mark.parametrize(
    ("intent", "text"),
    [
        ("GetState", "what is the odd one"),
        ("ShoppingListAddItem", "add [x {{ 7 * 7 }} x](item) to the shopping list"),
        ("StartTimer", "set a [5](minutes) minute timer called [x {{ 7 * 7 }} x](name)"),
    ],
)
def test_no_name_or_word_enters_a_reply(intent, text):
    house = HOUSE if intent == "GetState" else house_of({}, [["Lamp", "light", None]])
    (order,) = told(intent, text, house=house)
    assert "7 * 7" in str(order.slots) and order.speech and "7 * 7" not in order.speech


def test_a_reply_suits_the_device():
    assert [told("TurnOff", text)[0].speech for text in ("unlock the front door", "close the hatch")] == [
        "Unlocking",
        "Closing",
    ]
    (question,) = told("GetState", "is the cat flap [open](state)")
    assert question.slots["state"] == "on" and "state_translated" in question.speech
    assert slots_of("GetState", "is the front door [open](state)") == [{"name": "Front Door"}]
