"""Built-in values on Rasa's route."""

from datetime import datetime

import msgspec
import pytest
from msgspec.structs import replace

from resolving import NEW_YORK, TUESDAY, found
from slotlight import Parser
from slotlight.bundle.archive import SHIPPED, read_bundle
from slotlight.bundle.manifest import FORMAT
from slotlight.lists.slot_types import SlotType
from slotlight.results import Slot
from slotlight.server.adapters.duckling import DIMENSIONS, Said, described
from slotlight.server.adapters.rasa_entities import entities_of


def info(text):
    ((_, words, resolved),), when = found(text)
    now = datetime.fromisoformat(TUESDAY).astimezone(NEW_YORK)
    return described(resolved, Said(words, text.partition(words)[2], now, when))


def point(at, grain):
    return {"value": f"2027-{at}:00.000-0{5 if at < '03-14T02' else 4}:00", "grain": grain}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("$10", {"value": 10, "unit": "$"}),
        ("a thousand dollars", {"value": 1000, "unit": "$"}),
        ("10 usd", {"value": 10, "unit": "USD"}),
        ("ten bucks", {"value": 10, "unit": "unknown"}),
        ("€5", {"value": 5, "unit": "EUR"}),
        ("£2.50", {"value": 2.5, "unit": "£"}),
        ("50 cents", {"value": 50, "unit": "cent"}),
        ("5 dirhams", {"value": 5, "unit": "dirham"}),
        ("three", {"value": 3}),
        ("20 degrees", {"value": 20, "unit": "degree"}),
        ("3 km", {"value": 3, "unit": "kilometre"}),
        ("2 kg", {"value": 2000, "unit": "gram"}),
        ("3 cups of sugar", {"value": 3, "unit": "cup", "product": "sugar"}),
        ("www.example.com/a", {"value": "www.example.com/a", "domain": "example.com"}),
        ("+1 202-555-0123 ext 12", {"value": "(+1) 2025550123 ext 12"}),
    ],
)
def test_a_fixed_value(text, expected):
    assert info(text) == {"type": "value"} | expected


@pytest.mark.parametrize(
    ("text", "count", "unit", "seconds"),
    [("an hour and a half", 90, "minute", 5400), ("120 minutes", 120, "minute", 7200), ("2 weeks", 2, "week", 1209600)],
)
def test_a_duration_is_a_whole_number_of_a_unit(text, count, unit, seconds):
    normalized = {"value": seconds, "unit": "second"}
    assert info(text) == {"type": "value", "value": count, "unit": unit, unit: count, "normalized": normalized}


@pytest.mark.parametrize(
    ("text", "grain", "instants"),
    [
        ("tomorrow", "day", ["03-10T00:00"]),
        ("at 7 am", "hour", ["03-10T07:00"]),
        ("at 6:30", "minute", ["03-09T18:30", "03-10T06:30"]),
        ("7 am pst", "hour", ["03-10T10:00"]),
        ("in ten minutes", "second", ["03-09T10:10"]),
        ("next week", "week", ["03-15T00:00"]),
        ("in april", "month", ["04-01T00:00"]),
    ],
)
def test_a_time(text, grain, instants):
    values = [{"type": "value"} | point(at, grain) for at in instants]
    assert info(text) == values[0] | {"values": values}


@pytest.mark.parametrize(
    ("text", "grain", "start", "end"),
    [
        ("3-4pm", "hour", "03-09T15:00", "03-09T17:00"),
        ("july 13-15", "day", "07-13T00:00", "07-16T00:00"),
        ("tomorrow morning", "hour", "03-10T06:00", "03-10T12:00"),
        ("until 2:00pm", "minute", None, "03-09T14:00"),
        ("since monday", "day", "03-08T00:00", None),
    ],
)
def test_an_interval(text, grain, start, end):
    interval = {"type": "interval"} | {name: point(at, grain) for name, at in (("from", start), ("to", end)) if at}
    assert info(text) == interval | {"values": [interval]}


def test_a_repeat_is_its_next_occurrences_and_keeps_its_rule():
    repeat = info("every monday at 7 am")
    assert [each["value"][5:16] for each in repeat["values"]] == ["03-15T07:00", "03-22T07:00", "03-29T07:00"]
    assert repeat["recurrence"] == "FREQ=WEEKLY;BYDAY=MO;BYHOUR=7;BYMINUTE=0"
    assert info("every 5 minutes") is None


@pytest.fixture(scope="module")
def parser():
    bundle = read_bundle(SHIPPED)
    lexicon = [SlotType(name, builtin=DIMENSIONS[name]) for name in ("amount-of-money", "time", "number")]
    return Parser(replace(bundle, lexicon=lexicon, manifest=replace(bundle.manifest, format=FORMAT)), "model")


def entities(parser, text, *slots):
    """With these slots in place of the model's."""
    result = replace(parser.parse(text), slots=slots)
    return msgspec.to_builtins(entities_of(result, parser))


def test_an_entity_has_ducklings_keys_and_follows_the_taggers_even_inside_one(parser):
    tagged, money = entities(parser, "pay $10", Slot("person", "pay $10", 0, 7, 0.5, None, "pay $10", None))
    assert (tagged["entity"], tagged["extractor"]) == ("person", "slotlight")
    assert money == {
        "start": 4,
        "end": 7,
        "text": "$10",
        "value": 10,
        "confidence": 1.0,
        "entity": "amount-of-money",
        "additional_info": {"type": "value", "value": 10, "unit": "$"},
        "extractor": "DucklingEntityExtractor",
    }


def test_an_intervals_value_has_both_ends(parser):
    (entity,) = entities(
        parser, "before 5 pm", Slot("time", "before 5 pm", 0, 11, 1, None, "", found("before 5 pm")[0][0][2])
    )
    assert entity["value"] == {"to": entity["additional_info"]["to"]["value"], "from": None}


def test_a_labelled_slot_with_no_value_stays_the_taggers(parser):
    (entity,) = entities(parser, "at dusk", Slot("time", "dusk", 3, 7, 0.5, None, "dusk", None))
    assert (entity["value"], entity["extractor"]) == ("dusk", "slotlight")


@pytest.mark.parametrize(
    ("words", "low", "high"),
    [("under $5", None, 5), ("no less than five dollars", 5, None), ("between 5 and 10 dollars", 5, 10)],
)
def test_a_bound_on_an_amount_is_an_interval(parser, words, low, high):
    text = f"it costs {words}"
    (entity,) = entities(parser, text, Slot("person", text, 0, len(text), 0.5, None, text, None))[1:]
    assert (entity["text"], entity["value"]) == (words, {"to": high, "from": low})
    ends = {side: {"value": value, "unit": "$"} for side, value in (("from", low), ("to", high)) if value}
    assert entity["additional_info"] == {"type": "interval"} | ends
