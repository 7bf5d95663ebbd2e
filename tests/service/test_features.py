import pytest

from slotlight.bundle import SHIPPED, read_bundle
from slotlight.features import MATCH_COLUMN, MAX_PIECES, Featuriser, spelling_features, split_word
from slotlight.lexicon import Lexicon, SlotType
from slotlight.text import find_words, normalise


@pytest.fixture(scope="module")
def featuriser():
    lists = [SlotType("city", {"new york": [], "york": []}), SlotType("paper", {"new york times": []})]
    return Featuriser(read_bundle(SHIPPED).vocabulary, ["city", "paper"], Lexicon(lists))


def rows(featuriser, text):
    offsets = find_words(text)
    return featuriser.rows(text, offsets, [text[start:end] for start, end in offsets])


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
