"""The untagged words beside a temporal slot. Taggers leave some out: "the day after [tomorrow]", "in [ten minutes]"."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product, takewhile

from slotlight.resolve.durations import Duration
from slotlight.resolve.grammar import is_temporal_word, read
from slotlight.resolve.moment import Moment
from slotlight.resolve.rules import RefusalError
from slotlight.resolve.tokens import MONTHS, WEEKDAYS
from slotlight.results import Kind

Words = tuple[str, ...]

_REACH = 5
# These never change a phrase by themselves, and stand beside most.
_INERT = frozenset(("at", "on", "of", "for", "to", "the", "a", "and", "from", "until"))
# These mostly mean something else: "any sun [tomorrow]", "is today [march sixth]", "[tomorrow] first thing".
_NOT_BEFORE = frozenset(("may", "sun", "yesterday", "today", "tomorrow"))
_NOT_AFTER = frozenset(("may", "sun", "first", "second"))
_DAY_WORDS = frozenset(
    f"{MONTHS} {WEEKDAYS} yesterday tomorrow week weekend weekends weekdays christmas easter thanksgiving".split()
) - {"may"}


def day_words(words: Iterable[str]) -> frozenset[str]:
    return _DAY_WORDS.intersection(words)


def neighbours(before: Words, after: Words) -> tuple[Words, Words]:
    """The words on each side that could belong to the same phrase."""
    left = tuple(takewhile(lambda word: word not in _NOT_BEFORE and is_temporal_word(word), before[: -_REACH - 1 : -1]))
    right = tuple(takewhile(lambda word: word not in _NOT_AFTER and is_temporal_word(word), after[:_REACH]))
    return () if _INERT.issuperset(left) else left[::-1], () if _INERT.issuperset(right) else right


@lru_cache(maxsize=4096)
def widened(
    kind: Kind, before: Words, words: Words, after: Words, own: Moment | Duration
) -> tuple[Words, Moment | Duration | None]:
    """The longest phrase around `words` that speaks of the same thing, and its reading if it has one."""
    phrases = [
        (*before[start:], *words, *after[:end]) for start, end in product(range(len(before) + 1), range(len(after) + 1))
    ]
    for phrase in sorted(phrases, key=len, reverse=True)[:-1]:
        try:
            reading = read(kind, phrase, "en")
        except RefusalError:
            return phrase, None
        except (ValueError, OverflowError):
            continue
        if isinstance(own, Duration) or (isinstance(reading, Moment) and _subject(reading) == _subject(own)):
            return phrase, reading
    return words, own


def _subject(moment: Moment) -> tuple[bool, ...]:
    """A clock time beside "[tomorrow]" does not change the day."""
    return moment.has_days, bool(moment.clocks), bool(moment.until), bool(moment.part and not moment.clocks)
