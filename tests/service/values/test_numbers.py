import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from resolving import tagged
from slotlight.results import Resolved

quick = settings(derandomize=True, max_examples=150, deadline=None, database=None)

SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
SMALL += " seventeen eighteen nineteen"
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
SCALES = {10**9: "billion", 10**6: "million", 1000: "thousand", 100: "hundred"}


def spell(number, joiner=" "):
    for size, name in SCALES.items():
        if number >= size:
            count, rest = divmod(number, size)
            tail = (joiner if rest < 100 else " ") + spell(rest, joiner) if rest else ""
            return f"{spell(count, joiner)} {name}{tail}"
    if number < 20:
        return SMALL.split()[number]
    return TENS.split()[number // 10 - 2] + (f"-{spell(number % 10)}" if number % 10 else "")


def read(kind, text, language="en"):
    (value,), when = tagged(f"[{text}]({kind})", language=language)
    assert when is None
    return value


@quick
@given(st.integers(-(10**12) + 1, 10**12 - 1), st.sampled_from([" ", " and "]))
def test_integers_round_trip(number, joiner):
    for text in (str(number), f"{number:,}", "minus " * (number < 0) + spell(abs(number), joiner)):
        value = read("number", text)
        assert value == Resolved("number", number)
        assert isinstance(value.value, int)


@quick
@given(st.integers(0, 10**6), st.text("0123456789", min_size=1, max_size=4))
def test_decimals_round_trip(whole, decimals):
    spoken = f"{spell(whole)} point {' '.join(spell(int(digit)) for digit in decimals)}"
    number = float(f"{whole}.{decimals}")
    assert read("number", spoken) == read("number", f"{whole:,}.{decimals}") == Resolved("number", number)
    assert read("percentage", f"{spoken} percent") == Resolved("percentage", number)


@quick
@given(
    st.dictionaries(st.sampled_from([604800, 86400, 3600, 60, 1]), st.integers(0, 999), min_size=1),
    st.sampled_from([str, spell]),
    st.sampled_from([" ", " and ", ", "]),
    st.sampled_from(["", "s"]),
)
def test_durations_round_trip(counts, write, joiner, plural):
    names = {604800: "week", 86400: "day", 3600: "hour", 60: "minute", 1: "second"}
    text = joiner.join(f"{write(counts[size])} {name}{plural}" for size, name in names.items() if size in counts)
    assert read("duration", text) == Resolved("duration", sum(size * count for size, count in counts.items()))


@pytest.mark.parametrize(
    ("language", "kind", "text", "expected"),
    [
        ("en", "number", "nineteen point five", 19.5),
        ("en", "number", "point oh five", 0.05),
        ("en", "number", "minus two and a half", -2.5),
        ("en", "number", "a hundred and one", 101),
        ("en", "number", "to sixty", 60),
        ("en", "number", "1.000", 1),
        ("en", "number", "21°C", 21),
        ("en", "number", "-4 °", -4),
        ("en", "number", "$3.50", 3.5),
        ("en", "number", "1.1 million", 1_100_000),
        ("en", "number", "2 3/4", 2.75),
        ("en", "duration", "1 1/2 hours", 5400),
        ("en-GB", "ordinal", "the twenty-first", 21),
        ("en", "ordinal", "3rd", 3),
        ("en", "percentage", "12.5 %", 12.5),
        ("en", "percentage", "fifty", 50),
        ("en", "duration", "an hour and a half", 5400),
        ("en", "duration", "hour and a half", 5400),
        ("en", "duration", "one and a half hours", 5400),
        ("en", "duration", "three quarters of an hour", 2700),
        ("en", "duration", "for half an hour", 1800),
        ("en", "duration", "1h30m", 5400),
        ("en", "duration", "0.1 hours", 360),
        ("en", "duration", "twenty second", 20),
        ("en", "number", "about five", 5),
        ("en", "number", "two million and a half", 2_500_000),
        ("en", "number", "half a million", 500_000),
        ("en", "number", "two point five thousand", 2500),
        ("en", "number", "19 point 5", 19.5),
        ("en", "number", "- 5", -5),
        ("en", "number", "two and three fifths", 2.6),
        ("en", "number", "a dozen", 12),
        ("en", "number", "2.5k", 2500),
        ("en", "number", "12,34,567", 1_234_567),
        ("en", "ordinal", "one hundred and sixtieth", 160),
        ("en", "ordinal", "thirty second", 32),
        ("en", "duration", "1½ hours", 5400),
        ("en", "duration", "1/2 an hour", 1800),
        ("en", "duration", "quarter of an hour", 900),
        ("en", "duration", "two and a half hours", 9000),
        ("en", "duration", "a day and half an hour", 88200),
        ("en", "duration", "a couple of minutes", 120),
        ("en", "duration", "a month", 30 * 86400),
        ("en", "duration", "a year", 365 * 86400),
        ("da", "number", "enogtyve", 21),
        ("de", "number", "minus drei komma fünf", -3.5),
        ("de", "number", "eine Million", 10**6),
        ("de", "number", "1.000,5", 1000.5),
        ("de", "ordinal", "dritten", 3),
        ("es", "ordinal", "vigésimo primero", 21),
        ("fr", "number", "quatre-vingt-dix-neuf", 99),
        ("fr", "number", "1 000", 1000),
        ("fr", "percentage", "dix pour cent", 10),
        ("it", "number", "ventitré", 23),
        ("nl", "ordinal", "derde", 3),
        ("pt-BR", "number", "três vírgula cinco", 3.5),
        ("pl", "number", "0,125", 0.125),
    ],
)
def test_value(language, kind, text, expected):
    assert read(kind, text, language) == Resolved(kind, expected)


def test_a_percentage_in_a_number_slot_keeps_its_kind():
    assert read("number", "by twenty per cent") == Resolved("percentage", 20, relative=True)


@pytest.mark.parametrize("text", ["1.500", "1,500"])
def test_a_lone_separator_outside_english_may_be_either(text):
    assert read("number", text, "es") == Resolved("number", None, (1.5, 1500))


NOT_UNDERSTOOD = {
    ("en", "number"): "hundreds|ones|one two|two million thousand|first point five|third|1,5|nan|1e5"
    "|$|°|2 million thousand",
    ("en", "ordinal"): "thirds|last|2.5|-3rd",
    ("en", "percentage"): "percent|a bit",
    ("en", "duration"): "90|-5 minutes|a few minutes|two hours a day|ten minutes five minutes",
    ("es", "number"): "millones",
    ("pt", "number"): "um bilião",
    ("pl", "number"): "pięć|five",
    ("fr", "duration"): "5 minutes",
}


@pytest.mark.parametrize(
    ("language", "kind", "text"), [(*key, text) for key, texts in NOT_UNDERSTOOD.items() for text in texts.split("|")]
)
def test_not_understood(language, kind, text):
    assert read(kind, text, language) is None
