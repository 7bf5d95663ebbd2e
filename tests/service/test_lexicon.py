import msgspec
import pytest

from slotlight import SlotlightError
from slotlight.lists.lexicon import Lexicon
from slotlight.lists.slot_types import SlotType, merge_slot_types
from slotlight.text.words import find_words

ROOMS = SlotType("room", {"kids_room": ["kid's room"], "den": [], "lounge": ["den"], "wi-fi closet": []}, [r"room \d+"])


def find(lexicon, text):
    return lexicon.find(find_words(text))


@pytest.mark.parametrize("words", [["Kid’s", "ROOM"], ["kids", "room"], ["kids_room"]])
def test_a_synonym_is_found_whatever_its_case_or_apostrophe(words):
    assert Lexicon([ROOMS]).canonical("room", words) == "kids_room"


def test_a_synonym_outranks_a_plain_entry_and_belongs_to_its_own_slot_type():
    lexicon = Lexicon([ROOMS])
    assert lexicon.canonical("room", ["den"]) == "lounge"
    assert lexicon.canonical("colour", ["den"]) is None
    assert lexicon.canonical("room", ["kids"]) is None


@pytest.mark.parametrize(
    ("text", "matches"),
    [
        ("the WiFi closet", [("room", 1, 3)]),
        ("the wi fi closet", [("room", 1, 4)]),
        ("go to Room 12, then the den", [("room", 6, 7), ("room", 2, 4)]),
        ("bedroom 12 or room 12b", []),
        ("🎉 é room\u00a04", [("room", 1, 3)]),
    ],
)
def test_matches_cover_whole_words(text, matches):
    assert find(Lexicon([ROOMS]), text) == matches


def test_digits_are_not_run_together():
    assert find(Lexicon([SlotType("line", {"12": []})]), "1 2 12") == [("line", 2, 3)]


@pytest.mark.parametrize(
    ("value", "text"), [("TV2", "tv 2"), ("BBC 1", "bbc1"), ("Işık", "ışık"), ("Straße", "STRASSE")]
)
def test_spacing_and_special_cases_do_not_hide_a_value(value, text):
    assert Lexicon([SlotType("name", {value: []})]).canonical("name", text.split()) == value


def test_a_pattern_that_would_stall_a_backtracking_engine_is_answered():
    assert find(Lexicon([SlotType("x", patterns=["(a+)+b"])]), "a" * 4000) == []


def test_look_around_is_refused_with_a_fix():
    with pytest.raises(SlotlightError, match="look-around"):
        Lexicon([SlotType("x", patterns=["(?<=a)b"])])


def test_merging_keeps_everything():
    merged = merge_slot_types([SlotType("a", {"x": ["y"]}, ["p"], "number"), SlotType("a", {"x": ["z"], "w": []})])
    assert merged == [SlotType("a", {"x": ["y", "z"], "w": []}, ["p"], "number")]


def test_the_later_setting_wins_a_merge_and_an_unset_one_is_not_written():
    first = SlotType("a", closed=True, exact=True, match="never")
    assert first.merged(SlotType("a", closed=False)) == SlotType("a", closed=False, exact=True, match="never")
    assert list(msgspec.to_builtins(SlotType("a"))) == ["slot", "values", "patterns", "builtin"]
