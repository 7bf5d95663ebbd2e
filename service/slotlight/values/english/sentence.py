"""What the rest of a sentence says of a value: whether it lies in the past, and whether it is a change."""

from collections.abc import Iterable, Sequence

from slotlight.values.english import word_set
from slotlight.values.english.neighbours import SMALL_WORDS

_PAST_AUXILIARIES = word_set("did didn't didnt was wasn't wasnt were weren't")
_PAST = _PAST_AUXILIARIES | word_set(
    """had spent paid bought sold sent got went came made took gave saw met ate drank slept ran drove flew wrote
    spoke won lost left found withdrew woke fell broke began happened occurred arrived received missed died born"""
)
# After one of these the date is that of something still to come, whatever came before: "I was hoping to fly on Monday".
_NOT_PAST = word_set(
    """will won't shall would can could should must i'll we'll it'll i'd let's is are am do does please remind going
    gonna need needs want wants wanted needed hoping hoped wondering wondered thinking planning planned looking
    supposed meant asked told said promised agreed decided forgot book booked schedule scheduled reserve reserved
    set arranged invited moved postponed rescheduled cancel due until till"""
)
_SUBJECTS = word_set("i you he she we they who i've we've have has")
ABOUT = word_set("about around approximately approx roughly exactly precisely")
COMPARATIVES = word_set(
    """more less fewer extra higher lower warmer hotter cooler colder louder quieter softer brighter dimmer darker
    faster slower"""
)
_STEPS = frozenset(("up", "down", "another"))
_UNITS = frozenset(("degree", "degrees", "percent", "%", "°"))
_CHANGES = word_set("raise increase decrease reduce lower boost drop bump")
_MOVES = word_set("move change reschedule switch push postpone shift moved changed rescheduled")
_BEFORE_A_DAY = word_set("on next last")
_DAYS = word_set("birthday anniversary payday holiday day eve")
_NO_DAYS = word_set(
    """phone calendar calender schedule agenda list alarm clock timer watch app speaker device tv television channel
    radio station repeat time dot train bus flight line street road avenue floor track stove oven light lights"""
)
_SUMS = word_set("multiply multiplied divide divided divisible")
_DEPENDENT = word_set("following previous later earlier")


def is_past(words: Sequence[str], first: int) -> bool:
    """By the nearest verb before the phrase that begins at `first`, or after it if it opens the sentence."""
    if _PAST.isdisjoint(words) and _SUBJECTS.isdisjoint(words):
        return False
    opens = first <= 2 and SMALL_WORDS.issuperset(words[:first])
    for at in (*reversed(range(first)), *(range(first + 1, len(words)) if opens else ())):
        word = words[at]
        if word in _NOT_PAST and not (word == "do" and at and words[at - 1] in _SUBJECTS):  # "what did I do"
            return False
        if word in _PAST_AUXILIARIES:
            return True
        is_regular = word.endswith("ed") and not word.endswith("eed") and at and words[at - 1] in _SUBJECTS
        if word in _PAST or is_regular:
            # "I bought tickets for Friday"
            return not first or words[first - 1] != "for"
    return False


def is_change(words: Sequence[str], first: int, last: int, has_unit: bool) -> bool:
    """ "By 20%", "two degrees warmer", "raise it two degrees"."""
    before = [word for word in words[max(first - 2, 0) : first + 1] if word not in ABOUT]
    lead = before[-2:]  # the phrase's first word, and the one before it
    if "to" in lead or "at" in lead:
        return False
    if "by" in lead:
        return _SUMS.isdisjoint(words[:first])
    after = [word for word in words[last - 1 : last + 2] if word not in _UNITS][: 2 - (words[last - 1] in _UNITS)]
    if not COMPARATIVES.isdisjoint(after):
        return True
    return has_unit and not (_STEPS.isdisjoint((*lead, *after)) and _CHANGES.isdisjoint(words[:first]))


def names_a_day(words: Sequence[str], last: int) -> bool:
    """Whether a time that ends before `last` is on a day that we cannot date: "7 am on Purim", "on my birthday"."""
    if last + 1 < len(words) and words[last] in _BEFORE_A_DAY and _NO_DAYS.isdisjoint(words[last + 1 : last + 4]):
        return True
    days = (at for at, word in enumerate(words) if word in _DAYS) if not _DAYS.isdisjoint(words) else ()
    return any(not _BEFORE_A_DAY.isdisjoint(words[max(at - 3, 0) : at]) for at in days)


def is_move(words: Iterable[str]) -> bool:
    """In "move it from Monday to Friday", the two days are no range."""
    return not _MOVES.isdisjoint(words)


def is_dependent(phrase: Sequence[str]) -> bool:
    """Whether it counts from another time, if one is mentioned: "the next day", "an hour later"."""
    if "day" in phrase and " ".join(phrase[-2:]) in ("next day", "day before", "day after"):
        return True
    return not _DEPENDENT.isdisjoint(phrase) and phrase[0] not in ("later", "earlier")
