"""Which words are words to a model. The others are names, or slips."""

from collections.abc import Callable
from functools import cache, lru_cache

from tokenizers import Tokenizer

from slotlight.text.features import Vocabulary, split_word
from slotlight.text.normal import fold_case, normalise

_UNKNOWN_PIECES = ("[UNK]", "<unk>")


def known_words(vocabulary: Vocabulary, tokenizer: Tokenizer | None) -> Callable[[str], bool]:
    """A test of a written word: whether the model has a vector for the whole of it, or for "who" in "who's"."""
    own = cache(lambda: {*vocabulary.mendable, *(name[2:] for name in vocabulary.spellings if name.startswith("w "))})

    @lru_cache(maxsize=1 << 13)
    def knows(written: str) -> bool:
        word = normalise(written).removesuffix("n't").partition("'")[0]
        if fold_case(word) in own():
            return True
        pieces = split_word(tokenizer, word) if tokenizer else []
        return tokenizer is not None and len(pieces) == 1 and tokenizer.id_to_token(pieces[0]) not in _UNKNOWN_PIECES

    return knows
