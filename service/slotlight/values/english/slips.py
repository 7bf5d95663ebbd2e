"""Words that are a slip of the finger away from a numeral or a day. What they stand beside is not the whole value."""

from functools import lru_cache

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from slotlight.values.english import word_set

# Shorter names are that near to too many everyday words: "three" to "there", "march" to "match".
_NUMERALS = word_set(
    """eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty fifty sixty seventy
    eighty ninety hundred thousand million billion"""
)
_DAYS = word_set("monday tuesday friday sunday january february august october")
_LONG_DAYS = word_set("wednesday thursday saturday tomorrow yesterday september november december")
_WORDS = word_set("thirsty thrifty nicety bullion mullion elven sundae sundry")
_SHORTEST = 4
# One slip leaves a word's start or its end as it was, which rules out most words for less than a search.
_INTACT = {part for name in _NUMERALS for part in (name[:2], name[0] + name[-2:])}


def is_misspelt_numeral(word: str) -> bool:
    """For a word in lower case that is no numeral."""
    may_be = len(word) >= _SHORTEST and (word[:2] in _INTACT or word[0] + word[-2:] in _INTACT)
    return may_be and _is_near(word, _NUMERALS, 1)


@lru_cache(maxsize=4096)
def is_like_a_day(word: str) -> bool:
    return len(word) > _SHORTEST and (_is_near(word, _DAYS, 1) or _is_near(word, _LONG_DAYS, 2))


def _is_near(word: str, names: frozenset[str], edits: int) -> bool:
    nearest = extractOne(word, names, scorer=OSA.distance, score_cutoff=edits)
    return nearest is not None and nearest[0][0] == word[0] and word not in _WORDS
