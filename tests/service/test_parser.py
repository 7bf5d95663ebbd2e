from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from slotlight import InputError, Limits, Parser
from slotlight.bundle.archive import SHIPPED, read_bundle
from slotlight.lists.slot_types import SlotType, merge_slot_types


def frame(result):
    return result.intent and result.intent.name, [(slot.name, slot.text) for slot in result.slots]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Wake me up at 7 am tomorrow.", ("alarm_set", [("time", "7 am"), ("date", "tomorrow")])),
        ("set an alarm for 5:40 PM", ("alarm_set", [("time", "5:40 PM")])),
        ("🎸 PLAY SOME ROCK!", ("play_music", [("music_genre", "ROCK")])),
        ("What’s the weather in Berlin?", ("weather_query", [("place_name", "Berlin")])),
    ],
)
def test_the_shipped_model_understands(shipped, text, expected):
    assert frame(shipped.parse(text)) == expected


@pytest.mark.parametrize("text", ["", " \t", "?!", "👍", "xqzt brrv", "jkl hjkl uiop"])
def test_nonsense_has_no_intent(shipped, text):
    assert shipped.parse(text).intent is None


def test_a_rejection_still_shows_the_ranking_and_the_threshold_can_be_overridden(shipped):
    rejected, accepted = shipped.parse("xqzt brrv"), Parser.load(threshold=0).parse("xqzt brrv")
    assert len(rejected.ranking) == 3
    assert accepted.intent == rejected.ranking[0]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(["wake", "at", "6", "new", "york", "play", "next", "friday"]) | st.text(max_size=6)))
def test_any_text_gives_a_well_formed_result(shipped, parts):
    text = " ".join(parts[:20])
    result = shipped.parse(text)
    assert all(text[part.start : part.end] == part.text for part in result.tokens + result.slots)
    expected = ["O"] * len(result.tokens)
    for slot in result.slots:
        inside = [at for at, token in enumerate(result.tokens) if slot.start <= token.start < slot.end]
        expected[inside[0] : inside[-1] + 1] = [f"B-{slot.name}"] + [f"I-{slot.name}"] * (len(inside) - 1)
        assert 0 <= slot.confidence <= 1
    assert [token.tag for token in result.tokens] == expected
    for row in [*result.explanation.intents.values(), *result.explanation.slots]:
        assert (len(row), sum(row)) == (len(result.tokens), pytest.approx(1, abs=1e-3))


def test_a_slots_explanation_is_its_types_attention_averaged_over_its_words(shipped):
    result = shipped.parse("wake me at seven am", explain="all")
    rows = result.explanation.slot_types["time"][3:5]
    assert result.explanation.slots == [pytest.approx([(a + b) / 2 for a, b in zip(*rows, strict=True)])]
    assert len(result.explanation.intents) == 60
    assert shipped.parse("wake me at seven am", explain="none").explanation is None


def test_the_intents_filter_ranks_only_those_and_does_not_rescale(shipped):
    every = {intent.name: intent for intent in shipped.parse("play some jazz", top_k=1000).ranking}
    wanted = ["alarm_set", "play_radio"]
    result = shipped.parse("play some jazz", intents=wanted)
    assert result.ranking == (every["play_radio"], every["alarm_set"])
    assert shipped.parse("play some jazz", intents=["alarm_set", "play_music"]).intent == every["play_music"]
    assert shipped.parse("play some jazz", intents=["alarm_set"]).intent is None
    assert shipped.parse("xqzt brrv", intents=wanted).intent is None


def test_times_are_resolved_and_joined_in_the_callers_zone(shipped):
    result = shipped.parse("wake me at 7 am tomorrow", now=datetime(2027, 3, 8, 23, 30), timezone="Europe/Oslo")
    assert [slot.resolved.value for slot in result.slots] == ["07:00:00", "2027-03-09"]
    assert result.when == "2027-03-09T07:00:00+01:00"
    in_oslo = Parser.load(timezone="Europe/Oslo")
    assert in_oslo.parse("wake me at 7 am tomorrow", now=datetime(2027, 3, 8, 23, 30)).when == result.when
    assert shipped.parse("wake me at 6").slots[0].resolved.candidates == ("06:00:00", "18:00:00")


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("a" * 4097, {}, "4096 characters"),
        ("a " * 257, {}, "256 tokens"),
        ("a " * 65, {"explain": "all"}, "64 tokens"),
        ("\ud800", {}, "Unicode"),
        ("hi", {"explain": "some"}, "explain"),
        ("hi", {"top_k": 0}, "top_k"),
        ("hi", {"intents": ["absent"]}, "intents"),
        ("hi", {"intents": []}, "intents"),
        ("hi", {"timezone": "../etc/passwd"}, "timezone"),
    ],
)
def test_bad_input_is_refused(shipped, text, options, message):
    with pytest.raises(InputError, match=message):
        shipped.parse(text, **options)


def test_without_now_the_clock_is_read(shipped):
    before = datetime.now(UTC).replace(microsecond=0)
    when = shipped.parse("wake me up in ten minutes").when
    assert before <= datetime.fromisoformat(when) - timedelta(minutes=10) <= datetime.now(UTC)


@pytest.mark.parametrize(("value", "kind"), [("06:30", "time"), ("EARLY", "interval")])
def test_a_synonym_resolves_as_its_canonical_value_or_else_as_itself(value, kind):
    bundle = read_bundle(SHIPPED)
    lexicon = merge_slot_types([*bundle.lexicon, SlotType("timeofday", {value: ["morning"]})])
    (slot,) = Parser(replace(bundle, lexicon=lexicon), "model").parse("wake me up in the morning").slots
    assert (slot.value, slot.resolved.kind) == (value, kind)


def test_bad_options_of_the_python_interface_are_named(shipped):
    with pytest.raises(InputError, match="now: must be a datetime"):
        shipped.parse("stop", now="2027-03-09T10:00")
    with pytest.raises(InputError, match="threshold: must be from 0 to 1"):
        Parser.load(threshold=50)


def test_limits_can_be_raised():
    assert len(Parser.load(limits=Limits(tokens=300)).parse("a " * 300).tokens) == 300


def test_answers_do_not_depend_on_other_texts_or_threads(shipped):
    texts = ["stop", "", "what is the weather like in oslo", "play some jazz"] * 20
    alone = [shipped.parse(text) for text in texts]
    assert shipped.parse_many(texts) == alone
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(shipped.parse, texts)) == alone


def test_results_are_frozen(shipped):
    with pytest.raises(AttributeError):
        shipped.parse("stop").intent = None


def test_the_shipped_model_is_small_and_credits_its_data(shipped):
    assert SHIPPED.stat().st_size <= 10_000_000
    assert "MASSIVE" in shipped.manifest.provenance.credit
