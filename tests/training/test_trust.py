"""What any model learns of speech and dialogue, from examples that show none of it."""

from itertools import product

import pytest
from msgspec.structs import replace

from slotlight import Parser
from slotlight.text.words import normal_words
from slotlight_export import export
from slotlight_training.data.dataset import Dataset
from slotlight_training.sampling.background import background_for, bags_of_words
from slotlight_training.sampling.names import name_examples
from slotlight_training.sampling.wordings import wordings_of
from training_runs import example, quick_train

ROOMS, SONGS = ["kitchen", "hall", "living room", "attic", "porch"], ["jazz", "blues", "hard rock", "soul", "folk"]
HOURS, ASKS = ["six", "seven", "nine", "ten thirty", "eleven"], ["", "please ", "can you "]


def house():
    examples = []
    for ask, (room, song, hour) in product(ASKS, zip(ROOMS, SONGS, HOURS, strict=True)):
        examples += [
            replace(example(f"{ask}turn on the [{room}](room) lights", "on"), implied={"domain": "light"}),
            replace(example(f"{ask}turn on the [{room}](room) fan", "on"), implied={"domain": "fan"}),
            example(f"{ask}play some [{song}](genre)", "play"),
            example(f"{ask}wake me at [{hour}](time)", "alarm"),
            example(f"{ask}order salt and pepper", "order"),
        ]
    complaints = ["my card doesn't work", "the card does not work", "i can't pay with my card"]
    return Dataset([*examples, *(example(text, "broken") for text in complaints * 3)])


@pytest.fixture(scope="module")
def parser(tmp_path_factory):
    folder = tmp_path_factory.mktemp("house")
    quick_train(house(), folder / "run", width=48, hidden=48, epochs=70, dropout=0.1)
    export(folder / "run", folder / "house.slotlight", int8=False)
    return Parser.load(folder / "house.slotlight")


def said(answer):
    return answer.intent.name if answer.intent else answer.rejection, *(slot.value for slot in answer.slots)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("play some jazz", ("play", "jazz")),
        ("don't play some jazz", ("negated", "jazz")),
        ("don't forget to play some jazz", ("play", "jazz")),
        ("my card doesn't work", ("broken",)),
        ("order salt and pepper", ("order",)),
        ("hello play some jazz thanks", ("play", "jazz")),
        ("Wake me at six, no, seven.", ("alarm", "seven")),
        ("play play some jazz", ("play", "jazz")),
        ("paly some jazz", ("play", "jazz")),
        ("what is the balance of my account", ("out_of_scope",)),
        ("?", ("empty",)),
    ],
)
def test_only_what_was_meant_is_acted_on(parser, text, expected):
    assert said(parser.parse(text))[: len(expected)] == expected


def test_a_filler_stays_in_the_tokens_and_the_text_but_not_the_value(parser):
    result = parser.parse("turn on the living um room lights", explain="all")
    assert [token.tag for token in result.tokens] == ["O", "O", "O", "B-room", "I-room", "I-room", "O"]
    assert [(slot.text, slot.value) for slot in result.slots] == [("living um room", "living room")]
    rows = [*result.explanation.intents.values(), *result.explanation.slots]
    assert {row[4] for row in rows} == {0}
    for row in [*rows, *result.explanation.slot_types["room"]]:
        assert (len(row), sum(row)) == (7, pytest.approx(1, abs=1e-4))


def test_each_of_two_requests_is_answered_as_it_is_alone(parser):
    text = "Turn on the hall fan, and then wake me at nine."
    result = parser.parse(text)
    assert said(result) == ("several", "hall", "nine")
    assert [text[part.start : part.end] for part in result.parts] == ["Turn on the hall fan", "wake me at nine"]
    for part in result.parts:
        alone = parser.parse(text[part.start : part.end])
        assert (part.ranking, part.implied) == (alone.ranking, alone.implied)
        assert [text[slot.start : slot.end] for slot in part.slots] == [slot.text for slot in alone.slots]
        assert len(part.explanation.slots[0]) == len(result.tokens)


def test_one_part_may_be_negated(parser):
    parts = parser.parse("play some soul and don't wake me at six").parts
    assert list(map(said, parts)) == [("play", "soul"), ("negated", "six")]


def test_an_allowed_intent_does_not_borrow_the_scope_of_another(parser):
    free, held = parser.parse("play some jazz"), parser.parse("play some jazz", intents=["alarm"])
    assert (held.ranking[0].name, held.intent) == ("alarm", None)
    assert held.scope < free.scope / 2


def test_implied_values_are_learned(parser):
    texts = ["turn on the hall lights", "turn on the hall fan", "play some jazz"]
    assert [parser.parse(text).implied for text in texts] == [{"domain": "light"}, {"domain": "fan"}, {}]


@pytest.mark.parametrize("slot", ["room", "genre"])
def test_a_bare_answer_fills_the_expected_slot_and_asks_for_nothing(parser, slot):
    result = parser.parse("um silas please", expect=[slot])
    assert ([(each.name, each.value) for each in result.slots], result.intent) == ([(slot, "silas")], None)
    assert said(parser.parse("wake me at six", expect=[slot])) == ("alarm", "six")


def test_only_an_intent_of_complaints_is_negative(parser):
    assert parser.manifest.labels.negative == ("broken",)


def test_background_that_is_like_the_data_is_dropped():
    own = ["what is the weather like", "what is the weather today", "thanks"]
    kept = background_for(own, ["thanks", "goodbye", "what is the weather"], bags_of_words, 0)
    assert {"thanks", "goodbye", "what is the weather"} & set(kept) == {"goodbye"}


def test_an_intents_name_is_an_example_of_it():
    names = name_examples(["SetAlarmIntent", "play_musicIntent", "HTTPStatusIntent", "17"])
    assert [each.text for each in names] == ["set alarm", "play music", "http status"]


@pytest.mark.parametrize(
    ("language", "command"), [("en-GB", "could you please turn it on"), ("de", "bitte mach das an")]
)
def test_a_languages_wordings_find_its_commands(language, command):
    words = tuple(normal_words(command))
    assert words[wordings_of(language).command_at(words)] in ("turn", "mach")
    assert wordings_of("pl").command_at(words) is None
