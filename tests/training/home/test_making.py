import pytest

from slotlight.errors import SlotlightError
from slotlight.home.own_words import OWN_WORDS
from slotlight.home.upstream import combinations
from slotlight_training.data.dataset import OUT_OF_SCOPE
from slotlight_training.home.making import make_data

OWN = """
language: en
intents:
  FeedPet:
    data:
      - sentences: ["feed <the> {pet} [<in> <the> {area}]"]
  HassTurnOn:
    data:
      - sentences: ["ignite <the> {area} lights"]
lists:
  pet: {values: [cat, {in: puppy, out: dog}]}
"""


@pytest.fixture(scope="module")
def english(tmp_path_factory):
    (file := tmp_path_factory.mktemp("sentences") / "pets.yaml").write_text(OWN)
    return make_data("en", [file])


def test_every_intent_has_examples_with_its_own_slots(english):
    slots = {intent: set().union(*(each.slots for each in listed)) for intent, listed in combinations().items()}
    assert {example.intent for example in english.examples} == {*slots, "FeedPet", OUT_OF_SCOPE}
    for example in english.examples:
        if example.intent in slots:
            assert {span.name for span in example.slots} <= slots[example.intent] | {"area", "floor"}, example


def test_the_only_words_with_no_sense_are_those_of_the_users_own_commands(english):
    assert next(entry for entry in english.slot_types if entry.slot == OWN_WORDS).values == {"HassTurnOn": ["ignite"]}


def test_the_users_own_sentences_use_home_assistants_rules_and_see_stand_ins(english):
    texts = {example.text for example in english.examples if example.intent == "FeedPet"}
    assert "feed my puppy" in texts and any(text.endswith("area_name") for text in texts)
    assert next(entry for entry in english.slot_types if entry.slot == "pet").values["dog"] == ["puppy"]


def test_a_lowered_volume_has_a_role(english):
    steps = [(each.text, span.role) for each in english.examples for span in each.slots if span.name == "volume_step"]
    assert {role for text, role in steps if "down" in text.split()} == {"down"}
    assert {role for text, role in steps if "increase" in text.split()} == {None}


def test_a_language_with_no_wordings_of_ours_has_stand_ins_for_names():
    dutch = make_data("nl")
    assert dutch.language == "nl" and any("lock_name" in example.text for example in dutch.examples)


def test_a_language_with_no_templates_is_refused():
    with pytest.raises(SlotlightError, match="no templates"):
        make_data("tlh")
