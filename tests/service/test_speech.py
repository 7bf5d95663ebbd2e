"""From marks to requests, and from their answers to one reply."""

import numpy as np
import pytest

from slotlight import Intent, Result
from slotlight.speech.excerpts import Excerpt
from slotlight.speech.hearing import reply_to, requests_heard
from slotlight.speech.marks import Mark, marks_of
from slotlight.speech.requests import MAX_REQUESTS, requests_in
from slotlight.text.spelling import Speller
from slotlight.text.words import find_words

SIGNS = {"~": Mark.SKIP, "!": Mark.CORRECTS, "&": Mark.JOINS, "^": Mark.STARTS, "-": Mark.NEGATES}


def requests(marked, spans=()):
    """A sign before a word is its mark. An unclear request ends in a question mark."""
    marks = [SIGNS.get(word[0], Mark.KEEP) for word in marked.split()]
    words = [word.lstrip("".join(SIGNS)) for word in marked.split()]
    found = requests_in(marks, [(0, first, last, 1.0) for first, last in spans])
    return [" ".join(words[at] for at in each.kept) + "?" * each.is_unclear for each in found]


@pytest.mark.parametrize(
    ("marked", "spans", "expected"),
    [
        ("wake ~um me", [], ["wake me"]),
        ("~um ~uh", [], ["um uh"]),
        ("lights on &and &then play jazz", [], ["lights on", "play jazz"]),
        ("lights on ^play jazz", [], ["lights on", "play jazz"]),
        ("&and play jazz &and", [], ["play jazz"]),
        ("-don't play", [], ["don't play"]),
        ("at ~six !no seven", [], ["at seven"]),
        ("at six ~thirty !i !mean seven", [(1, 3)], ["at seven"]),
        ("at six !no seven", [(1, 2)], ["at seven"]),
        ("at six !no seven", [], ["at six seven?"]),
        ("at ~six !no", [], ["at?"]),
        ("!no play jazz", [], ["play jazz"]),
        ("play &and at ~six !no seven", [], ["play", "at seven"]),
    ],
)
def test_requests_follow_the_marks(marked, spans, expected):
    assert requests(marked, spans) == expected


def test_no_word_is_lost_past_the_most_requests():
    found = requests(" &and ".join(["go"] * (MAX_REQUESTS + 2)))
    assert (len(found), found[-1]) == (MAX_REQUESTS, "go and go and go?")


@pytest.mark.parametrize(
    ("text", "kept", "expected"),
    [
        ("At five, um, p.m.", [0, 1, 3], "At five p.m."),
        ("Wake me,  at 6", [1, 2], "me,  at"),
        ("打嗯开", [0, 2], "打开"),
    ],
)
def test_an_excerpt_reads_as_if_the_other_words_were_never_said(text, kept, expected):
    words = Excerpt(find_words(text), kept).words
    assert words == find_words(expected)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("alrm", "alarm"),
        ("alaarm", "alarm"),
        ("alram", "alarm"),
        ("alerm", "alarm"),
        ("larm", "larm"),
        ("lest", "list"),
    ],
)
def test_one_slip_is_mended_to_the_commonest_word(typed, meant):
    assert Speller(["alarm", "list", "last"]).mend(typed) == meant


def hear(text, chance, answers):
    """`chance` is that of "and" joining two requests, and `answers` maps texts to an intent and its scope."""
    words = find_words(text)

    def answer(part):
        name, scope = answers[part.text]
        intent, rejection = (Intent(name, 1.0), None) if name else (None, "out_of_scope")
        return Result(part.text, None, intent, (Intent(name or "any", 1.0),), (), (), None, None, scope, rejection)

    chances = np.zeros((len(words), len(Mark)), np.float32)
    chances[words.written.index("and"), Mark.JOINS] = chance
    chances[:, Mark.KEEP] = 1 - chances[:, Mark.JOINS]
    result = reply_to(answer(words), words, requests_heard(answer(words), words, marks_of(chances), [], answer), answer)
    return result.intent.name if result.intent else result.rejection


@pytest.mark.parametrize(
    ("chance", "whole", "first", "second", "expected"),
    [
        (0.9, ("a", 0.5), ("a", 0.9), ("b", 0.9), "several"),
        (0.9, ("a", 0.5), ("a", 0.9), (None, 0.1), "several"),
        (0.9, ("a", 0.9), ("a", 0.9), (None, 0.1), "a"),
        (0.9, ("a", 0.9), ("a", 0.9), ("b", 0.9), "several"),
        (0.9, ("a", 0.5), ("a", 0.9), ("a", 0.9), "a"),
        (0.9, ("a", 0.5), (None, 0.1), (None, 0.1), "out_of_scope"),
        (0.2, ("a", 0.5), ("a", 0.9), ("b", 0.9), "several"),
        (0.2, ("a", 0.5), ("a", 0.9), (None, 0.1), "several"),
        (0.2, ("a", 0.8), ("a", 0.9), (None, 0.1), "a"),
    ],
)
def test_a_join_is_weighed_against_how_good_the_parts_are(chance, whole, first, second, expected):
    answers = {"do this now and do that too": whole, "do this now": first, "do that too": second}
    assert hear("do this now and do that too", chance, answers) == expected


@pytest.mark.parametrize("options", [{}, {"expect": ["time"]}, {"intents": ["alarm_set"]}], ids=str)
def test_no_option_hides_a_second_request(shipped, options):
    result = shipped.parse("wake me at six and turn off the lights", **options)
    assert (result.rejection, result.parts[0].intent.name, len(result.parts)) == ("several", "alarm_set", 2)


def test_a_value_that_is_taken_back_needs_another(shipped):
    assert shipped.parse("order a pizza, no wait, cancel that").intent is None


def test_a_number_said_twice_is_no_stutter(shipped):
    assert [slot.value for slot in shipped.parse("wake me at eleven eleven").slots] == ["eleven eleven"]
