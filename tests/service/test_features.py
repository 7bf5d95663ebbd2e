import pytest
from msgspec.structs import replace

from slotlight.bundle.archive import SHIPPED, read_bundle
from slotlight.lists.lexicon import Lexicon
from slotlight.lists.slot_types import SlotType
from slotlight.text.features import MATCH_COLUMN, MAX_PIECES, Featuriser, spelling_features, split_word
from slotlight.text.normal import normalise
from slotlight.text.words import find_words


@pytest.fixture(scope="module")
def featuriser():
    lists = [SlotType("city", {"new york": [], "york": []}), SlotType("paper", {"new york times": []})]
    return Featuriser(replace(read_bundle(SHIPPED).vocabulary, matches=2), ["city", "paper"], Lexicon(lists))


def rows(featuriser, text):
    return featuriser.rows(find_words(text))


@pytest.mark.parametrize("word", ["Jazz", "zorblax", "4pm", "2027", "mum's", "café", "灯", "qzxv" * 9])
def test_a_row_starts_with_the_tokenizers_own_pieces(featuriser, word):
    [row] = rows(featuriser, word)
    found = [cell - featuriser.first_piece for cell in row[:MAX_PIECES] if cell]
    assert found == split_word(featuriser.tokenizer, normalise(word))[:MAX_PIECES]


def test_the_longest_matches_are_marked_with_their_place(featuriser):
    # Ids run from 1, four to a type: inside, first, last, and both first and last.
    assert rows(featuriser, "the new york times")[:, MATCH_COLUMN:].tolist() == [[0, 0], [6, 2], [5, 3], [7, 0]]


def test_spelling_features():
    assert spelling_features("boston") == ("w boston", "p bos", "s ton", "f a")
    assert spelling_features("6:15pm") == ("w 0:00pm", "p 0:0", "s 0pm", "f 0:00a")
