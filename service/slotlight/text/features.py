"""From words to a model's input, for training and serving alike.

Each word is one row of ids: its first pieces, its spelling features, and the lists' matches and hints that cover it.
The three kinds share one numbering, with 0 for "nothing", so that a model can look a whole row up at once.
"""

import re
from array import array
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from tokenizers import Tokenizer
from tokenizers.models import WordPiece

from slotlight.errors import InputError
from slotlight.lists.lexicon import Lexicon, Match
from slotlight.text.hints import REPEATED, repeats_in
from slotlight.text.normal import fold_case, normalise
from slotlight.text.spelling import Speller
from slotlight.text.words import MAX_LETTERS, Words

Ids = NDArray[np.int32]

MAX_PIECES, SPELLING_FEATURES = 6, 4
PIECE_COLUMNS = slice(0, MAX_PIECES)
WORD_COLUMN = MAX_PIECES
SHAPE_COLUMN = MAX_PIECES + SPELLING_FEATURES - 1
MATCH_COLUMN = MAX_PIECES + SPELLING_FEATURES

_DIGIT = re.compile(r"\d")
_LETTERS = re.compile(r"[^\W\d]+")


class Framing(Struct, frozen=True):
    """The special pieces that a pretrained encoder expects around a sentence, and how many positions it has."""

    before: tuple[int, ...]
    after: tuple[int, ...]
    positions: int


class Vocabulary(Struct, frozen=True):
    """All that is needed, with a lexicon, to number a sentence. `tokenizer` is Hugging Face's tokenizer.json.

    A word that the model has no vector for is read as the one of `mendable` that it is a slip away from.
    A word's row has room for `matches` of the lists' matches and hints.
    """

    spellings: tuple[str, ...]
    tokenizer: str | None = None
    framing: Framing | None = None
    mendable: tuple[str, ...] = ()
    matches: int = 2


def spelling_features(word: str) -> tuple[str, str, str, str]:
    """A normalised word itself, its prefix, its suffix and its shape. All digits count as the same one."""
    word, shape = fold_case(word), "a"
    if not word.isalpha():
        word = _DIGIT.sub("0", word)
        shape = _LETTERS.sub("a", word)
    return "w " + word, "p " + word[:3], "s " + word[-3:], "f " + shape


def split_word(tokenizer: Tokenizer, word: str) -> list[int]:
    # The space is how BPE and SentencePiece vocabularies mark the start of a word.
    pieces: list[int] = tokenizer.encode(" " + word, add_special_tokens=False).ids
    # A character of an unspaced script has no piece with that mark, and the mark alone says nothing.
    return pieces[1:] if len(word) == 1 and len(pieces) > 1 and tokenizer.id_to_token(pieces[0]) == "▁" else pieces


class _WordNumbers:
    """A word's row, with no lexicon match. It is apart from the featuriser so that its cache makes no cycle."""

    def __init__(
        self, vocabulary: Vocabulary, tokenizer: Tokenizer | None, spelling_ids: dict[str, int], first_piece: int
    ) -> None:
        self._mendable, self._width = vocabulary.mendable, MATCH_COLUMN + vocabulary.matches
        self._tokenizer, self._spelling_ids, self._first_piece = tokenizer, spelling_ids, first_piece
        self._is_word_piece = tokenizer is not None and isinstance(tokenizer.model, WordPiece)

    @cached_property
    def _speller(self) -> Speller:
        return Speller(self._mendable)

    def row(self, written: str) -> bytes:
        word, row = normalise(written), [0] * self._width
        pieces = self._pieces(word)
        is_known = len(pieces) == 1 or (not pieces and spelling_features(word)[0] in self._spelling_ids)
        if not is_known and (mended := self._speller.mend(word)) != word:
            word, pieces = mended, self._pieces(mended)
        for column, piece in enumerate(pieces):
            row[column] = self._first_piece + piece
        for column, name in enumerate(spelling_features(word), WORD_COLUMN):
            row[column] = self._spelling_ids.get(name, 0)
        return array("i", row).tobytes()

    def _pieces(self, word: str) -> list[int]:
        if self._tokenizer is None:
            return []
        # WordPiece takes the longest match, so a plain word that it lists is one piece: a tenth of the cost.
        is_plain = self._is_word_piece and word.isascii() and word.isalnum()
        whole = self._tokenizer.token_to_id(word) if is_plain else None
        return split_word(self._tokenizer, word)[:MAX_PIECES] if whole is None else [whole]


class Featuriser:
    def __init__(self, vocabulary: Vocabulary, slot_types: Sequence[str], lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.framing, self._width = vocabulary.framing, MATCH_COLUMN + vocabulary.matches
        self.tokenizer = Tokenizer.from_str(vocabulary.tokenizer) if vocabulary.tokenizer else None
        # Four ids per slot type: a word may or may not start its match, and may or may not end it.
        self._match_ids = {name: 1 + 4 * index for index, name in enumerate(slot_types)}
        first_spelling = 1 + 4 * len(slot_types)
        spelling_ids = {name: index for index, name in enumerate(vocabulary.spellings, first_spelling)}
        self.first_piece = first_spelling + len(vocabulary.spellings)
        self._row = lru_cache(maxsize=1 << 15)(
            _WordNumbers(vocabulary, self.tokenizer, spelling_ids, self.first_piece).row
        )

    def rows(self, words: Words, matches: Iterable[Match] | None = None, hints: Iterable[Match] = ()) -> Ids:
        """Number the words, as [T, columns]. `matches` stands in for the lexicon's own."""
        written = words.written
        if len(words.text) > MAX_LETTERS:  # or the word cache could fill with texts of any size
            written = [word[:MAX_LETTERS] for word in written]
        rows = list(map(self._row, written))
        ids = array("i", b"".join(rows))
        if matches is None and self.lexicon.has_entries:
            matches = self.lexicon.find(words)
        if hints:
            self._mark(ids, hints)
        if matches:
            self._mark(ids, matches)
        if REPEATED in self._match_ids and len(set(rows)) < len(rows):
            self._mark(ids, repeats_in(list(map(normalise, written))))
        return np.ndarray((len(written), self._width), np.int32, ids)

    def inputs(self, rows: Ids) -> dict[str, Ids]:
        """The graph's inputs. A pretrained encoder also gets the pieces in a line, and where each word starts."""
        if self.framing is None:
            return {"words": rows}
        present = rows[:, PIECE_COLUMNS] > 0
        inner = (rows[:, PIECE_COLUMNS][present] - self.first_piece).tolist()
        pieces = np.array([*self.framing.before, *inner, *self.framing.after], np.int32)
        if len(pieces) > self.framing.positions:
            raise InputError(f"text: more sub-word pieces than the encoder's {self.framing.positions} positions")
        counts = present.sum(axis=1, dtype=np.int32)
        starts = counts.cumsum(dtype=np.int32) - counts + len(self.framing.before)
        return {"words": rows, "pieces": pieces, "starts": starts}

    def _mark(self, ids: array[int], matches: Iterable[Match]) -> None:
        for slot, start, end in sorted(matches, key=lambda match: match[1] - match[2]):  # longest first
            if (first_id := self._match_ids.get(slot)) is None:
                continue
            for word in range(start, end):
                for cell in range(word * self._width + MATCH_COLUMN, (word + 1) * self._width):
                    if not ids[cell]:
                        ids[cell] = first_id + (word == start) + 2 * (word == end - 1)
                        break
