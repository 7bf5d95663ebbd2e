"""Values in running text, where no example labels a slot."""

from datetime import datetime
from itertools import combinations
from zoneinfo import ZoneInfo

import pytest
from dateutil.rrule import rrulestr
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from resolving import found, tagged
from slotlight import InputError, Parser
from slotlight.bundle.archive import SHIPPED, read_bundle
from slotlight.bundle.manifest import FORMAT
from slotlight.lists.slot_types import SlotType
from slotlight.options import Options, local_zone
from slotlight.results import Interval, Resolved
from slotlight.text.words import find_words
from slotlight.values import Finder


def marked(text, *kinds, **options):
    slots, _ = found(text, *kinds, **options)
    return "; ".join(f"{slot}: {words}" for slot, words, value in slots if value)


def only(text, **options):
    ((_, _, value),), _ = found(text, **options)
    return value


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("send fifty dollars to my landlord tomorrow", "money: fifty dollars; date: tomorrow"),
        ("a table for 4 tomorrow at 7:30", "number: 4; datetime: tomorrow at 7:30"),
        ("book for 2 at 7", "number: 2; time: 7"),
        ("you worked a lot this week", "interval: this week"),
        ("we waited for an hour", "duration: an hour"),
        ("I was born on April 3, 1950", "date: April 3, 1950"),
        ("move it from monday to friday", "date: monday; date: friday"),
        ("I am away from monday to friday", "interval: from monday to friday"),
        ("raise it by 2 degrees", "temperature: 2 degrees"),
        ("I need 2 pounds of beef", "quantity: 2 pounds"),
        ("it weighs about 3 pounds", "quantity: 3 pounds"),
        ("try 2 of these", "number: 2"),
        ("send 20 pounds", "money: 20 pounds"),
        ("meet me at 5 guys", "number: 5"),
        ("friday dinner at seven", "date: friday; time: seven"),
        ("account 12345678901", "number: 12345678901"),
        ("call 2025550123", "phone: 2025550123"),
        ("set light 2 to 50 percent", "number: 2; percentage: 50 percent"),
        ("set three five minute timers", "number: three; duration: five minute"),
        ("a room for 2 hours 10 am", "duration: 2 hours; time: 10 am"),
        ("send 5 dollars 20 times", "money: 5 dollars; number: 20"),
        ("two one way tickets", "number: two"),
        ("the billing 50 dollars", "money: 50 dollars"),
        ("is there any sun at 3 pm", "time: 3 pm"),
    ],
)
def test_the_longest_phrases_are_found(text, expected):
    assert marked(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        *("may I come in", "I want a second opinion", "which one is it", "we sat in the sun", "march to the beat"),
        *("good morning", "have a nice day", "you're the only one who came", "I ride now and then", "seat 12A"),
        *("look at notes.txt", "version 3.11.2", "24/7 support", "on the day I was born", "she is a second mother"),
    ],
)
def test_ordinary_words_are_left_alone(text):
    assert marked(text) == ""


@pytest.mark.parametrize(
    "text",
    [
        *("june 31", "tomorrow at six forty-three minutes", "1 o'clock midnight", "next available friday"),
        *("in 10-15 minutes", "the monday after my birthday", "call at 3pm texas time", "not tomorrow", "twice a day"),
        *("send a few hundred dollars", "send two fifty dollars", "send 20 or 30 dollars", "wait 10 to 15 minutes"),
        *("find one between 1 and 5 million", "send twnety five dollars", "send two thousnd five hundred dollars"),
        *("wake me at seven thirtee am", "wait an hour minus ten minutes", "come in an hour or two", "I want 2²"),
        *("pay on the 31st of april", "book the next 3 mondays", "any time but 5 pm", "call me at 5 pm CAT"),
    ],
)
def test_no_part_of_a_phrase_passes_for_the_whole(text):
    assert found(text) == ([], None)


WHOLE = {
    "number": "two million and a half|one hundred and six|19 point 5|minus twenty five|half a million",
    "duration": "an hour and a half|two hours ten minutes|quarter of an hour",
    "money": "fifty dollars|0.3 million dollars|five euros and ten cents",
    "temperature": "20 degrees celsius|five below zero",
    "datetime": "tomorrow at 5 pm|in half an hour|7 am on halloween|an hour before 5 pm|4 pm pst",
    "date": "last friday of this month|monday the 22nd|march 5 2030|the day after tomorrow",
    "interval": "monday to friday|before 5 pm|next week",
    "recurrence": "every weekday at 7 am|every other monday",
}


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    st.sampled_from([(kind, text) for kind, texts in WHOLE.items() for text in texts.split("|")]),
    st.from_regex(r"[qxz][bcdfg]{3,8}", fullmatch=True),  # with fewer letters it may be a currency's code
    st.integers(0, 10),
)
def test_a_phrase_with_an_unknown_word_inside_never_resolves(case, unknown, place):
    kind, text = case
    assert tagged(f"[{text}]({kind})")[0] != [None]
    words = text.split()
    words.insert(1 + place % (len(words) - 1), unknown)
    garbled = " ".join(words)
    assert tagged(f"[{garbled}]({kind})") == ([None], None)
    assert found(garbled, expect=[kind]) == ([], None)


@pytest.mark.parametrize("text", ["the 12th of March", "start between ten to eleven am", "every day from 9 to 5"])
@pytest.mark.parametrize("kind", ["time", "date", "datetime", "number"])
def test_any_span_that_a_tagger_cuts_from_a_phrase_is_read_or_left(text, kind):
    words = text.split()
    for first, last in combinations(range(len(words) + 1), 2):
        (value,), _ = tagged(" ".join([*words[:first], f"[{' '.join(words[first:last])}]({kind})", *words[last:]]))
        assert value is None or value.value is not None or value.candidates


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("fifty dollars", Resolved("money", 50, unit="USD")),
        ("0.3 million dollars", Resolved("money", 300_000, unit="USD")),
        ("25eur", Resolved("money", 25, unit="EUR")),
        ("5,50 €", Resolved("money", 5.5, unit="EUR")),
        ("three pounds fifty", Resolved("money", 3.5, unit="GBP")),
        ("5 swiss francs", Resolved("money", 5, unit="CHF")),
        ("hk$ 20", Resolved("money", 20, unit="HKD")),
        ("100 pesos", Resolved("money", 100, unit=None)),
        ("50 cents", Resolved("money", 0.5, unit=None)),
        ("send twenty, um, five dollars", Resolved("money", 25, unit="USD")),
        ("20 degrees", Resolved("temperature", 20, unit=None)),
        ("-4°F", Resolved("temperature", -4, unit="fahrenheit")),
        ("raise it to 2 degrees", Resolved("temperature", 2, unit=None)),
        ("raise it by 2 degrees", Resolved("temperature", 2, unit=None, relative=True)),
        ("make it two degrees warmer", Resolved("temperature", 2, unit=None, relative=True)),
        ("turn it up 10%", Resolved("percentage", 10, relative=True)),
        ("half a kilo", Resolved("quantity", 0.5, unit="kilogram")),
        ("5 foot 11", Resolved("quantity", 71, unit="inch")),
        ("40 000", Resolved("number", 40_000)),
        ("take the i-95", Resolved("number", 95)),
        ("mail ana at example dot org", Resolved("email", "ana@example.org")),
        ("write to Ana.Silva@Example.org.", Resolved("email", "ana.silva@example.org")),
        ("see https://Example.com/A?b=1, ok", Resolved("url", "https://example.com/A?b=1")),
        ("find us at example dot org", Resolved("url", "example.org")),
        ("call +1 (202) 555-0123 ext 12", Resolved("phone", "+12025550123;ext=12")),
        ("it is five five five oh one double two", Resolved("phone", "5550122")),
        ("call at 3pm moscow time", Resolved("time", "15:00:00+03:00")),
        ("call at 8 pm dinner time", Resolved("time", "20:00:00")),
        ("what did I spend on monday", Resolved("date", "2027-03-08")),
        ("I bought tickets for monday", Resolved("date", "2027-03-15")),
        ("two mondays ago", Resolved("date", "2027-03-01")),
        ("the monday after christmas", Resolved("date", "2027-12-27")),
        ("this time next week", Resolved("datetime", "2027-03-16T10:00:00-04:00")),
        ("at 7 am every other day", Resolved("recurrence", "FREQ=DAILY;INTERVAL=2;BYHOUR=7;BYMINUTE=0")),
        ("send a couple hundred dollars", Resolved("money", 200, unit="USD")),
        ("send a dollar fifty", Resolved("money", 1.5, unit="USD")),
        ("send $.50", Resolved("money", 0.5, unit="USD")),
        ("send £1.5m", Resolved("money", 1_500_000, unit="GBP")),
        ("send 5,500 euros", Resolved("money", 5500, unit="EUR")),
        ("send 50 dollars canadian", Resolved("money", 50, unit="CAD")),
        ("send $50 australian", Resolved("money", 50, unit="AUD")),
        ("I want a dozen and a half eggs", Resolved("number", 18)),
        ("a timer for 1 hour 30", Resolved("duration", 5400)),
        ("a timer for two minutes thirty", Resolved("duration", 150)),
        ("set the oven to 350F", Resolved("temperature", 350, unit="fahrenheit")),
        ("it is 10 degrees under zero", Resolved("temperature", -10, unit=None)),
        ("turn the heat down in the hall 2 degrees", Resolved("temperature", 2, unit=None, relative=True)),
        ("add 5 degrees", Resolved("temperature", 5, unit=None, relative=True)),
        ("turn it up 5", Resolved("number", 5, relative=True)),
        ("set the lower floor 20 degrees", Resolved("temperature", 20, unit=None)),
        ("call at 5 pm London Time", Resolved("time", "17:00:00+00:00")),
        ("call at 17:00 Europe/Paris", Resolved("time", "17:00:00+01:00")),
        ("call at 17:00 +0530", Resolved("time", "17:00:00+05:30")),
        ("wake me an hour earlier than 7 am", Resolved("time", "06:00:00")),
        ("wake me in 10 mins time", Resolved("datetime", "2027-03-09T10:10:00-05:00")),
        (
            "the last weekend of may",
            Resolved("interval", Interval("2027-05-29T00:00:00-04:00", "2027-05-31T00:00:00-04:00")),
        ),
        (
            "the rest of the day",
            Resolved("interval", Interval("2027-03-09T10:00:00-05:00", "2027-03-10T00:00:00-05:00")),
        ),
        ("every weekday but friday", Resolved("recurrence", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH")),
    ],
)
def test_value(text, expected):
    assert only(text) == expected


def test_a_row_of_digits_is_one_phrase_and_not_one_for_each_pair_of_ends():
    ((_, run),) = Finder([SlotType("count", builtin="number")], "en").find(find_words("1 2 3 " * 30)).runs
    assert [(top.first, top.last) for top in run.tops] == [(0, 90)]
    assert len(run.phrases) < 10 * 90


def test_both_ends_of_a_range_have_its_unit():
    slots, _ = found("anything between 20 and 30 euros")
    assert [value for *_, value in slots] == [Resolved("money", 20, unit="EUR"), Resolved("money", 30, unit="EUR")]


@pytest.mark.parametrize(
    ("words", "is_past"),
    [
        *((words, True) for words in ("did mum send it on", "I tried to send it on", "I got a refund on")),
        ("I need the payments made on", True),
        *((words, False) for words in ("I've got a meeting on", "I changed it to", "I want the bill paid on")),
        *((words, False) for words in ("my card was stolen, send one on", "I bought a ticket to fly on")),
    ],
)
def test_only_a_past_event_puts_its_day_in_the_past(words, is_past):
    assert only(f"{words} friday", kinds=["date"]).value == ("2027-03-05" if is_past else "2027-03-12")


def test_a_phone_number_takes_its_country_from_the_bundles_language():
    assert only("call 020 7946 0958", language="en-GB").value == "+442079460958"


def test_a_holiday_that_follows_the_moon_may_be_a_day_either_way():
    assert only("eid al-fitr 2021").candidates == ("2021-05-12", "2021-05-13", "2021-05-14")


def test_a_rule_is_one_that_a_calendar_library_follows():
    rule = rrulestr(only("the last friday of every month at 7 am").value, dtstart=datetime(2027, 3, 9))
    assert rule[:2] == [datetime(2027, 3, 26, 7), datetime(2027, 4, 30, 7)]


@pytest.mark.parametrize(("prefer", "day"), [("past", "2027-03-08"), ("future", "2027-03-15")])
@pytest.mark.parametrize("text", ["what did I spend on monday", "book it on monday"])
def test_prefer_overrules_the_tense(text, prefer, day):
    assert only(text, prefer=prefer).value == day


@pytest.mark.parametrize(
    ("text", "when"),
    [
        ("wake me at 7 am on 3/15", "2027-03-15T07:00:00-04:00"),
        ("set 7 am on my phone", "2027-03-10T07:00:00-05:00"),
        ("wake me at 7 am on purim", None),
        ("on my birthday wake me at 7 am", None),
        ("any time before 5 pm", None),
        ("wake me at 7 am sat", "2027-03-13T07:00:00-05:00"),
        ("wake me wendsday at 7 am", None),
        ("wake me at 7 am to remember the birthday cake", "2027-03-10T07:00:00-05:00"),
        ("book 11 am that day", None),
        ("wake me at 7 am the day after my exam", None),
        ("remind me 15 minutes before my 3 pm meeting", None),
    ],
)
def test_when_is_never_on_another_day_than_was_said(text, when):
    assert found(text, ["time", "date"])[1] == when


@pytest.mark.parametrize(
    ("text", "expect", "expected"),
    [
        ("13", "number", "number: 13"),
        ("13", "date", "date: 13"),
        ("um, seven please", "time", "time: seven"),
        ("send 50 to mum", "money", "money: 50"),
        ("50 apples", "money", "number: 50"),
        ("tomorrow at 5 pm", "date", "date: tomorrow; time: 5 pm"),
        ("what is the weather tomorrow", "number", "date: tomorrow"),
        ("holi of next year", "date", ""),
    ],
)
def test_expect_chooses_among_the_kinds(text, expect, expected):
    assert marked(text, ["number", "date", "time", "money"], expect=[expect]) == expected


@pytest.mark.parametrize(
    ("kind", "text", "candidates"),
    [("duration", "1:30", (90, 5400)), ("money", "two fifty", (2.5, 250)), ("number", "10m", (10, 10**7))],
)
def test_a_short_answer_may_have_several_readings(kind, text, candidates):
    assert sorted(only(text, expect=[kind]).candidates) == list(candidates)


def test_a_kind_with_no_slot_type_gives_its_number_but_a_time_does_not():
    assert marked("send 50 dollars at 5 pm", ["number", "time"]) == "number: 50; time: 5 pm"


def test_the_tagger_is_shown_every_kind_whichever_are_bound():
    finder = Finder([SlotType("count", builtin="number")], "en")
    assert sorted(finder.find(find_words("send $5 at noon to 3 people")).kinds, key=lambda span: span[1]) == [
        ("money", 1, 2),
        ("time", 3, 4),
        ("number", 5, 6),
    ]


def with_money(format=FORMAT):
    bundle = read_bundle(SHIPPED)
    lexicon = [*bundle.lexicon, SlotType("amount", builtin="money")]
    return Parser(replace(bundle, lexicon=lexicon, manifest=replace(bundle.manifest, format=format)), "model")


def test_a_declared_type_is_found_beside_the_models_slots():
    result = with_money().parse("wake me up tomorrow for $50")
    assert {("date", "tomorrow"), ("amount", "$50")} <= {(slot.name, slot.text) for slot in result.slots}
    assert result.tokens[-1].tag == "B-amount"
    assert result.explanation.slots[-1] == [0, 0, 0, 0, 0, 1]


def test_a_bundle_of_format_1_finds_no_more_slots_than_it_did():
    assert "amount" not in [slot.name for slot in with_money(format=1).parse("wake me up tomorrow for $50").slots]


@pytest.mark.parametrize("options", [{"expect": ["absent"]}, {"expect": "time"}, {"prefer": "soon"}])
def test_bad_options_are_refused(shipped, options):
    with pytest.raises(InputError, match=next(iter(options))):
        shipped.parse("seven", **options)


def test_with_no_zone_the_offset_of_now_is_the_zone(shipped):
    now = datetime.fromisoformat("2027-03-09T10:00:00-05:00")
    assert shipped.parse("wake me at 7 am", now=now).when == "2027-03-10T07:00:00-05:00"


def test_with_no_option_the_zone_is_the_machines(monkeypatch):
    monkeypatch.setattr("tzlocal.get_localzone", lambda: ZoneInfo("Asia/Tokyo"))
    local_zone.cache_clear()
    try:
        assert Options().present(None).tzinfo == ZoneInfo("Asia/Tokyo")
    finally:
        local_zone.cache_clear()
