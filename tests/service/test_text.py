import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from slotlight.text.normal import printable
from slotlight.text.words import find_words, normal_words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Wake me at 6:15 p.m., please!", "Wake me at 6:15 p.m. please"),
        ("st. louis at 4pm.", "st louis at 4pm"),
        ("call mum's 'old' phone", "call mum's old phone"),
        ("-5 40% $3 c++ c# 3€ +47 .5 21°C", "-5 40% $3 c++ c# 3€ +47 .5 21°C"),
        ("1,000 or 3.5, on 2027-03-09; 1/2", "1,000 or 3.5 on 2027-03-09 1/2"),
        ("2+2 = 5 - 1", "2 + 2 = 5 - 1"),
        ("wi-fi — off... now", "wi fi off now"),
        ("mail a@example.org r&b", "mail a@example.org r&b"),
        ("jazz🎷 👩‍👩‍👧 ❤️ 1️⃣", "jazz 1"),
        ("l'hôtel d’Oslo at six o'clock", "l hôtel d Oslo at six o'clock"),
        ("dell'ufficio jusqu'à l'œuf", "dell ufficio jusqu à l œuf"),
        ("调到-5度 50%-60% 5€-10€", "调 到 -5 度 50% 60% 5€ 10€"),
        ("打开iPhone的灯。", "打 开 iPhone 的 灯"),
        ("บัตรดี", "บั ต ร ดี"),
        ("बत्ती बुझाओ।", "बत्ती बुझाओ"),
        ("a\x00b\u00a0c\u200bd\r\ne", "a b c d e"),
        ("?! … 👍", ""),
    ],
)
def test_words(text, words):
    assert find_words(text).written == words.split()


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("WHAT’S “ON”?", "what's on"),
        ("Montre\u0301al", "montréal"),
        ("ﬁnd ＣＤ ６：１５", "find cd 6:15"),
        ("İstanbul ΦΩΣ", "istanbul φως"),
        ("7 P.M. or 8a.m.", "7 pm or 8am"),
        ("−5 kitch\u00aden", "-5 kitchen"),
        (unicodedata.normalize("NFD", "불을 꺼 がぎ"), "불을 꺼 がぎ"),
        ("ｶﾞｽ", "ガス"),
    ],
)
def test_spellings_of_the_same_words_are_the_same_to_a_model(one, other):
    assert normal_words(one) == normal_words(other)


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.text() | st.text("ab1 .:-'’$%+\u0301\u200d中🎉"))
def test_words_are_in_order_inside_the_text_and_hold_no_space(text):
    previous = 0
    for start, end in find_words(text).offsets:
        assert previous <= start < end <= len(text)
        assert not any(letter.isspace() for letter in text[start:end])
        previous = end


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text(st.characters(categories=["Lu", "Ll", "Nd", "Zs", "Po"], max_codepoint=0x52F)))
def test_no_letter_or_digit_is_dropped(text):
    kept = "".join(find_words(text).written)
    assert [letter for letter in kept if letter.isalnum()] == [letter for letter in text if letter.isalnum()]


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.lists(st.sampled_from([*"aZl0 .?'", "'s", "'ll", "qu"])).map("".join))
def test_plain_text_has_the_words_that_it_would_have_beside_an_emoji(text):
    assert find_words(text).offsets == find_words(text + " 🎉").offsets


def test_control_characters_are_spelled_out():
    assert printable("é\x1b[2J\n") == "é\\x1b[2J\\n"
