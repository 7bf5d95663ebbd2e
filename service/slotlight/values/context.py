"""The untagged words beside a temporal slot. Taggers leave some out: "the day after [tomorrow]", "in [ten minutes]"."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product, takewhile
from typing import NamedTuple

from slotlight.results import Kind
from slotlight.values.durations import Duration
from slotlight.values.grammar import is_temporal_word, read
from slotlight.values.moment import Moment
from slotlight.values.rules import RefusalError
from slotlight.values.tokens import MONTHS, WEEKDAYS

Words = tuple[str, ...]
Reading = Moment | Duration | None

_REACH = 5
# These never change a phrase by themselves, and stand beside most.
_INERT = frozenset(("at", "on", "of", "for", "to", "the", "a", "and", "from", "until"))
# These mean something else, unless a word leads into them: "any sun [tomorrow]", "[tomorrow] first thing".
_EVERYDAY = frozenset(("may", "sun", "first", "second"))
_LEADS = frozenset(("on", "the", "of"))
_NEAR_DAYS = frozenset(("yesterday", "today", "tomorrow"))
DAY_WORDS = _NEAR_DAYS.union(
    f"{MONTHS} {WEEKDAYS} week weekend weekends weekdays christmas easter thanksgiving".split()
).difference(_EVERYDAY)


class Widened(NamedTuple):
    meant: Reading  # of the longest phrase that speaks of what the slot does: a clock time does not change a day
    whole: Reading  # of the longest phrase of all
    taken: int = 0  # of the words after the slot, by that one


def widen(kind: Kind, before: Words, words: Words, after: Words, own: Moment | Duration) -> Widened:
    """Read a slot together with its neighbours. `own` is the reading of its words alone."""
    # "Is today [march sixth]" asks about two days.
    stops = _NEAR_DAYS if isinstance(own, Moment) and own.has_days else ()
    left = _temporal(before, range(len(before))[: -_REACH - 1 : -1], stops)[::-1]
    right = _temporal(after, range(len(after))[:_REACH], ())
    return _widen(kind, left, words, right, own) if left or right else Widened(own, own)


def _temporal(words: Words, outwards: Sequence[int], stops: frozenset[str] | tuple[()]) -> Words:
    def may_belong(at: int) -> bool:
        if words[at] in _EVERYDAY:
            return at > 0 and words[at - 1] in _LEADS
        return words[at] not in stops and is_temporal_word(words[at])

    found = tuple([words[at] for at in takewhile(may_belong, outwards)])
    return () if _INERT.issuperset(found) else found


@lru_cache(maxsize=4096)
def _widen(kind: Kind, before: Words, words: Words, after: Words, own: Moment | Duration) -> Widened:
    longest: Widened | None = None
    reaches = sorted(product(range(len(before) + 1), range(len(after) + 1)), key=sum, reverse=True)
    for left, right in reaches[:-1]:
        try:
            reading = read(kind, (*before[len(before) - left :], *words, *after[:right]), "en")
        except RefusalError:
            return Widened(None, None)
        except ValueError, OverflowError:
            continue
        if isinstance(own, Duration):
            # "Ten minutes" is still that long in "in [ten minutes]".
            return Widened(reading if isinstance(reading, Duration) else own, reading, right)
        # "From six to [seven am]" is as likely a change as a range.
        if isinstance(reading, Moment) and bool(reading.until) == bool(own.until):
            longest = longest or Widened(own, reading, right)
            if _subject(reading) == _subject(own):
                return longest._replace(meant=reading)
    return longest or Widened(own, own)


def _subject(moment: Moment) -> tuple[bool, ...]:
    return bool(moment.has_days or moment.window), bool(moment.clocks), bool(moment.part and not moment.clocks)
