import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from resolving import KINDS, TUESDAY, tagged
from slotlight.results import Interval, Resolved


def run(*spans, **options):
    """Each span is "binding: text"."""
    return tagged("; ".join("[{1}]({0})".format(*span.split(": ")) for span in spans), **options)


def resolved(kind, *readings):
    values = tuple(Interval(*reading) if kind == "interval" else reading for reading in readings)
    return Resolved(kind, values[0]) if len(values) == 1 else Resolved(kind, None, values)


def winter(month_day_time):
    return f"2027-{month_day_time}:00-05:00"


def summer(month_day_time):
    return f"2027-{month_day_time}:00-04:00"


TIMES = {
    "at six": "06:00 18:00",
    "quarter to nine": "08:45 20:45",
    "a quarter to one pm": "12:45",
    "quarter to twelve pm": "11:45 23:45",
    "at ten to six": "05:50 17:50",
    "twenty five to eight in the morning": "07:35",
    "ten minutes past midnight": "00:10",
    "half past twelve am": "00:30",
    "five p. m.": "17:00",
    "6.30p.m.": "18:30",
    "seven oh five": "07:05 19:05",
    "six hundred and forty five am": "06:45",
    "oh six hundred": "06:00",
    "twenty one thirty": "21:30",
    "6:15": "06:15 18:15",
    "06:15": "06:15",
    "twelve noon": "12:00",
    "midnight": "00:00",
    "about five": "05:00 17:00",
    "eighteen hundred hours": "18:00",
    "an hour before 5 pm": "16:00",
    "ten minutes after midnight": "00:10",
    "two at night": "02:00",
    "six o'clock in the evening": "18:00",
}
DATES = {
    "today's": "2027-03-09",
    "the day after tomorrow": "2027-03-11",
    "friday": "2027-03-12",
    "tuesday": "2027-03-09 2027-03-16",
    "this tuesday": "2027-03-09",
    "next friday": "2027-03-12 2027-03-19",
    "next monday": "2027-03-15",
    "last friday": "2027-03-05",
    "last monday": "2027-03-01 2027-03-08",
    "friday next week": "2027-03-19",
    "march twenty first": "2027-03-21",
    "march eighth": "2028-03-08",
    "feb 29": "2028-02-29",
    "monday march 15": "2027-03-15",
    "the eighth": "2027-04-08",
    "twenty second": "2027-03-22",
    "the 15th of next month": "2027-04-15",
    "first of february twenty seventeen": "2017-02-01",
    "may fifth two thousand and seventeen": "2017-05-05",
    "the last friday of march": "2027-03-26",
    "first monday of next month": "2027-04-05",
    "a week from tomorrow": "2027-03-17",
    "in a year and a half": "2028-09-09",
    "three days ago": "2027-03-06",
    "1st Jan": "2028-01-01",
    "3/15": "2027-03-15",
    "monday the 22nd": "2027-03-22",
    "last friday of this month": "2027-03-26",
    "second last day of may": "2027-05-30",
    "the second monday of march 2020": "2020-03-09",
    "friday in two weeks": "2027-03-26",
    "a week from friday": "2027-03-19",
    "halloween": "2027-10-31",
    "easter": "2027-03-28",
    "good friday 2030": "2030-04-19",
    "two days before thanksgiving next year": "2028-11-21",
    "last christmas": "2026-12-25",
    "five": "2027-04-05",
    "2027-12-25": "2027-12-25",
    "25/12/2027": "2027-12-25",
    "03/04/2027": "2027-03-04 2027-04-03",
}
INSTANTS = {
    "in ten minutes": [winter("03-09T10:10")],
    "today in half an hour": [winter("03-09T10:30")],
    "2027-03-09T10:00+01:00": ["2027-03-09T10:00:00+01:00"],
    "tomorrow at 4 pm utc-3": ["2027-03-10T16:00:00-03:00"],
    "june 1 at 9 am pacific time": ["2027-06-01T09:00:00-07:00"],
    "an hour before 12:30 am tomorrow": [winter("03-09T23:30")],
    "in 120 hours": [summer("03-14T11:00")],
    "half an hour ago": [winter("03-09T09:30")],
    "tomorrow at noon": [winter("03-10T12:00")],
    "tomorrow at six": [winter("03-10T06:00"), winter("03-10T18:00")],
    "in five days at 10am": [summer("03-14T10:00")],
    "tonight at one": [winter("03-10T01:00")],
    "tonight at midnight": [winter("03-10T00:00")],
    "friday at midnight": [winter("03-12T00:00"), winter("03-13T00:00")],
    "november 7 at 1:30 am": [summer("11-07T01:30"), winter("11-07T01:30")],
    "2027-04-01T09:00": [summer("04-01T09:00")],
}
INTERVALS = {
    "this week": [(winter("03-08T00:00"), summer("03-15T00:00"))],
    "last month": [(winter("02-01T00:00"), winter("03-01T00:00"))],
    "may": [(summer("05-01T00:00"), summer("06-01T00:00"))],
    "next weekend": [(winter("03-13T00:00"), summer("03-15T00:00")), (summer("03-20T00:00"), summer("03-22T00:00"))],
    "tonight": [(winter("03-09T18:00"), winter("03-10T06:00"))],
    "the past hour": [(winter("03-09T09:00"), TUESDAY)],
    "in the next week": [(TUESDAY, summer("03-16T10:00"))],
    "tomorrow from 3 to 4 pm": [(winter("03-10T15:00"), winter("03-10T16:00"))],
    "4pm-5pm": [("16:00:00", "17:00:00")],
    "before 5 pm": [(None, "17:00:00")],
    "after five pm": [("17:00:00", None)],
    "since monday": [(winter("03-08T00:00"), None)],
    "by friday": [(None, winter("03-13T00:00"))],
    "after friday": [(winter("03-13T00:00"), None)],
    "monday to friday": [(summer("03-15T00:00"), summer("03-20T00:00"))],
    "3-5 may 2028": [("2028-05-03T00:00:00-04:00", "2028-05-06T00:00:00-04:00")],
    "from december 30 to january 2": [(winter("12-30T00:00"), "2028-01-03T00:00:00-05:00")],
    "from now until friday at 5 pm": [(TUESDAY, winter("03-12T17:00"))],
    "last week of march": [(summer("03-25T00:00"), summer("04-01T00:00"))],
    "the end of the month": [(summer("03-21T00:00"), summer("04-01T00:00"))],
    "morning": [("06:00:00", "12:00:00")],
    "between six thirty and seven pm": [("18:30:00", "19:00:00")],
    "nine to five": [("09:00:00", "17:00:00"), ("21:00:00", "05:00:00")],
}
REPEATS = {
    "every weekday at 7 am": "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR;BYHOUR=7;BYMINUTE=0",
    "every monday": "FREQ=WEEKLY;BYDAY=MO",
    "mondays and thursdays": "FREQ=WEEKLY;BYDAY=MO,TH",
    "every other friday": "FREQ=WEEKLY;INTERVAL=2;BYDAY=FR",
    "at 6:30 every morning": "FREQ=DAILY;BYHOUR=6;BYMINUTE=30",
    "every 90 minutes": "FREQ=MINUTELY;INTERVAL=90",
    "the last friday of every month": "FREQ=MONTHLY;BYDAY=-1FR",
    "monthly on the 15th": "FREQ=MONTHLY;BYMONTHDAY=15",
    "every 4th of july": "FREQ=YEARLY;BYMONTH=7;BYMONTHDAY=4",
    "daily until friday": "FREQ=DAILY;UNTIL=20270312",
}
NOT_UNDERSTOOD = {
    "time": "ten to six|five til nine|25:00|7 pm in the morning"
    "|six thirty and seven|five five"
    "|twenty second|two thousand|90s|in a few minutes|from eleven to one in the morning",
    "date": "in nine billion years|feb 30|13/13/2027|tuesday march 15|second saturday"
    "|not tomorrow|today tomorrow|in half a month|first night",
    "datetime": "sunday at 2:30 am|5pm next week|march twenty two fifteen pm|twenty thirty|10 pm to 2 am tomorrow"
    "|in ten minutes tomorrow",
}
CASES = [
    *((f"time: {text}", resolved("time", *(f"{at}:00" for at in times.split()))) for text, times in TIMES.items()),
    *((f"date: {text}", resolved("date", *dates.split())) for text, dates in DATES.items()),
    *((f"time: {text}", resolved("datetime", *instants)) for text, instants in INSTANTS.items()),
    *((f"interval: {text}", resolved("interval", *ends)) for text, ends in INTERVALS.items()),
    *((f"{kind}: {text}", None) for kind, texts in NOT_UNDERSTOOD.items() for text in texts.split("|")),
    *((f"recurrence: {text}", resolved("recurrence", rule)) for text, rule in REPEATS.items()),
    ("time: 7 am pst", Resolved("time", "07:00:00-08:00")),
    ("time: ten minutes", Resolved("duration", 600)),
    ("time: one second", Resolved("duration", 1)),
    ("date: twenty twenty seven", resolved("interval", (winter("01-01T00:00"), "2028-01-01T00:00:00-05:00"))),
]


@pytest.mark.parametrize(("span", "expected"), CASES, ids=[span for span, _ in CASES])
def test_value(span, expected):
    assert run(span)[0] == [expected]


@pytest.mark.parametrize(
    ("spans", "when"),
    [
        (["time: 7 am", "date: tomorrow"], winter("03-10T07:00")),
        (["time: seven", "date: tomorrow", "time: morning"], winter("03-10T07:00")),
        (["time: eight", "date: today", "time: tonight"], winter("03-09T20:00")),
        (["time: 7 am"], winter("03-10T07:00")),
        (["time: 10 am"], winter("03-10T10:00")),
        (["time: 7 pm", "duration: an hour", "number: many"], winter("03-09T19:00")),
        (["time: in ten minutes"], winter("03-09T10:10")),
        ([], None),
        (["time: seven"], None),
        (["date: tomorrow"], None),
        (["date: tomorrow", "time: morning"], None),
        (["time: 7 am", "date: next friday"], None),
        (["time: 7 am", "date: next week"], None),
        (["time: 7 am", "date: easter"], summer("03-28T07:00")),
        (["time: 7 am", "date: my birthday"], None),
        (["time: 7 am pst"], "2027-03-10T07:00:00-08:00"),
        (["time: before 5 pm", "date: tomorrow"], None),
        (["time: 7 am", "date: every monday"], None),
        (["time: 7 am", "time: 8 am"], None),
        (["time: 7 am", "date: today", "date: tomorrow"], None),
        (["time: ten minutes", "time: 7 am"], None),
        (["time: 3-4pm", "date: tomorrow"], None),
        (["time: 2:30 am", "date: sunday"], None),
    ],
)
def test_when(spans, when):
    assert run(*spans)[1] == when


@pytest.mark.parametrize(
    ("now", "text", "when"),
    [
        (winter("03-13T22:00"), "2:30 am", None),
        (winter("03-14T01:00"), "2:30 am", None),
        (summer("03-14T09:00"), "2:30 am", summer("03-15T02:30")),
        (winter("03-14T01:55"), "in ten minutes", summer("03-14T03:05")),
        (summer("11-06T22:00"), "1:30 am", None),
        (summer("11-07T01:45"), "1:30 am", winter("11-07T01:30")),
        (winter("11-07T01:45"), "1:30 am", winter("11-08T01:30")),
        (winter("11-07T01:10"), "in ten minutes", winter("11-07T01:20")),
    ],
)
def test_when_across_a_clock_change(now, text, when):
    assert run(f"time: {text}", now=now)[1] == when


@pytest.mark.parametrize(
    ("now", "text", "expected"),
    [
        ("2027-03-10T02:00:00+00:00", "today", resolved("date", "2027-03-09")),
        (winter("01-31T12:00"), "in a month", resolved("date", "2027-02-28")),
        (winter("02-01T12:00"), "the 31st", resolved("date", "2027-03-31")),
        (winter("03-10T01:00"), "three tonight", resolved("datetime", winter("03-10T03:00"), winter("03-11T03:00"))),
        ("9999-12-31T12:00:00+00:00", "tomorrow", None),
    ],
)
def test_value_depends_on_the_local_present(now, text, expected):
    assert run(f"datetime: {text}", now=now)[0] == [expected]


def test_an_interval_that_begins_in_a_skipped_hour_begins_after_it():
    (month,), _ = run("date: october 2023", zone=ZoneInfo("America/Asuncion"))
    assert month.value.start == "2023-10-01T01:00:00-03:00"


@pytest.mark.parametrize(
    ("marked", "meant", "when"),
    [
        ("wake me in [ten minutes](time)", ["ten minutes"], "03-09T10:10"),
        ("[an hour](time) from now please", ["an hour"], "03-09T11:00"),
        ("a timer for [ten minutes](time)", ["ten minutes"], None),
        ("half [an hour](duration)", ["30 minutes"], None),
        ("at [seven](time) in the evening", ["7 pm"], "03-09T19:00"),
        ("[seven](time) tonight", ["7 pm"], "03-09T19:00"),
        ("at quarter to [seven am](time)", ["6:45 am"], "03-10T06:45"),
        ("change it from six to [seven am](time)", ["7 am"], "03-10T07:00"),
        ("between six and [seven am](time)", ["7 am"], None),
        ("after [five pm](time)", ["after 5 pm"], None),
        ("an hour before [5 pm](time)", ["4 pm"], "03-09T16:00"),
        ("[7 am](time) on 3/12", ["7 am"], None),
        ("[ten](time) dollars", [None], None),
        ("[7 am](time) the day after [tomorrow](date)", ["7 am", "march 11"], "03-11T07:00"),
        ("[7](time) in the morning [tomorrow](date)", ["7 am", "tomorrow"], "03-10T07:00"),
        ("[7 pm](time) [tomorrow](date) morning", [None, "tomorrow"], None),
        ("[7 am](time) next [saturday](date)", ["7 am", "next saturday"], None),
        ("[7 am](time) [friday](date) after next", ["7 am", "the friday after next"], None),
        ("[7 am](time) [friday](date) before that", ["7 am", None], None),
        ("the [evening](time) before [friday](date) at [7 pm](time)", ["evening", "thursday", "7 pm"], "03-11T19:00"),
        ("[7 am](time) [tomorrow](date) first thing", ["7 am", "tomorrow"], "03-10T07:00"),
        ("[7 am](time) [tomorrow](date) for my friday flight", ["7 am", "tomorrow"], "03-10T07:00"),
        ("[7 am](time) on the 12th", ["7 am"], "03-12T07:00"),
        ("[7 am](time) in two days", ["7 am"], "03-11T07:00"),
        ("[7 am](time) next month", ["7 am"], None),
        ("today at [7 am](time)", ["7 am"], "03-09T07:00"),
        ("a week from [tomorrow](date)", ["march 17"], None),
        ("a week from [friday](date)", ["march 19"], None),
        ("the night before [friday](date)", ["thursday"], None),
        ("twenty [first of may](date)", ["may 21"], None),
        ("from [monday](date) to [friday](date)", ["march 15", "march 19"], None),
        ("from the [3rd](date) to the [5th of may](date)", ["may 3", "may 5"], None),
        ("move it from [monday](date) to [friday](date)", ["march 15", "march 12"], None),
        ("on the [second last day of may](date)", ["may 30"], None),
        ("what did I do on [monday](date)", ["yesterday"], None),
        ("last [may](date)", ["may 2026"], None),
        ("[last week](date) of march", ["march 25 to 31"], None),
        ("[last week](date) in paris", ["last week"], None),
        ("in the [last year](date)", ["the past year"], None),
        ("any sun [tomorrow](date)", ["tomorrow"], None),
        ("is today [march sixth](date)", ["march sixth"], None),
        ("[7 am](time) on christmas", ["7 am"], "12-25T07:00"),
        ("on monday wake me at [7 am](time)", ["7 am"], None),
    ],
)
def test_a_word_left_outside_a_slot_gives_no_wrong_value(marked, meant, when):
    kinds = re.findall(r"\]\((\w+)\)", marked)
    expected = [text and run(f"{kind}: {text}")[0][0] for kind, text in zip(kinds, meant, strict=True)]
    assert list(map(bool, expected)) == list(map(bool, meant))
    assert tagged(marked) == (expected, when and winter(when))


@pytest.mark.parametrize("text", ["last night of the year", "the second saturday", "june 31", "7 1/4 pm"])
def test_a_phrase_that_begins_like_a_shorter_one_is_not_read_as_it(text):
    assert run(f"datetime: {text}") == ([None], None)


def test_other_languages_get_digits_only():
    values, _ = run("time: 18:30", "date: 2027-03-09", "time: 18h", "date: mar", language="fr")
    assert values == [Resolved("time", "18:30:00"), Resolved("date", "2027-03-09"), None, None]


KNOWN_WORDS = sorted({word for span, _ in CASES for word in span.partition(": ")[2].split()})
ANY_WORD = st.sampled_from(KNOWN_WORDS) | st.text(st.characters(codec="utf-8", exclude_characters="[]"), max_size=4)
WORDS = st.lists(ANY_WORD | st.just("9" * 400), max_size=4).map(" ".join)
PHRASES = st.sampled_from([span.partition(": ")[2] for span, _ in CASES]) | st.just("one " * 60)


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(
    st.lists(st.builds("{} [{}]({}) ".format, WORDS, WORDS | PHRASES, st.sampled_from(KINDS)), max_size=3),
    st.sampled_from(["en", "en", "de", "zh", ""]),
    st.sampled_from([datetime(1, 1, 2), datetime(9999, 12, 30)]) | st.datetimes(),
)
def test_any_words_at_any_time_give_a_value_or_candidates_or_nothing(spans, language, now):
    values, when = tagged("".join(spans), language=language, now=now.isoformat())
    assert all((value.value is None) == (len(set(value.candidates)) > 1) for value in values if value)
    assert when is None or datetime.fromisoformat(when).tzinfo
