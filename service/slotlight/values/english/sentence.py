"""What the rest of a sentence says of a value: whether it lies in the past, and whether it is a change."""

from collections.abc import Iterable, Iterator, Sequence

from slotlight.values.english import word_set
from slotlight.values.english.neighbours import DETERMINERS, SMALL_WORDS
from slotlight.values.english.slips import is_like_a_day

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
# Verbs that are no nouns. Without "did", each is a command or a purpose: "it was stolen, send one on Friday".
_TO_DO = word_set(
    "be go come send wake make get give put bring take tell add find let fly leave arrive deliver see meet collect"
)
_PERFECT = word_set("have has i've we've they've he's she's")
_WANTS = word_set("want need like have get")
_SUBJECTS = word_set("i you he she we they who i've we've have has")
ABOUT = word_set("about around approximately approx roughly exactly precisely")
COMPARATIVES = word_set(
    """more less fewer extra higher lower warmer hotter cooler colder louder quieter softer brighter dimmer darker
    faster slower"""
)
_POINTS = frozenset(("to", "at", "for", "from"))
_STEPS = frozenset(("up", "down", "another"))
_UNITS = frozenset(("degree", "degrees", "percent", "%", "°"))
_CHANGES = word_set("raise increase decrease reduce lower boost drop bump")
_TURNS = word_set("turn crank bring put go move warm cool heat knock nudge")  # with "up" or "down"
_SETTINGS = word_set("set keep preheat is it's")
_MOVES = word_set("move change reschedule switch push postpone shift moved changed rescheduled")
_BEFORE_A_DAY = word_set("on next last")
_DAYS = word_set("birthday anniversary payday holiday day eve")
_NO_DAYS = word_set(
    """phone calendar calender schedule agenda list alarm clock timer watch app speaker device tv television channel
    radio station repeat time dot train bus flight line street road avenue floor track stove oven light lights"""
)
_DAY_NOUNS = word_set("day days night morning afternoon evening eve week weeks weekend month months")
_TIME_NOUNS = _DAY_NOUNS | word_set("minute minutes min mins hour hours hr hrs half")
_OFFSETS = word_set("before after ahead prior earlier later early beforehand")
_SUMS = word_set("multiply multiplied divide divided divisible")
_DEPENDENT = word_set("following previous later earlier")


def is_past(words: Sequence[str], first: int) -> bool:
    """By the nearest verb before the phrase that begins at `first`, or after it if it opens the sentence."""
    if _PAST.isdisjoint(words) and _SUBJECTS.isdisjoint(words):
        return False
    opens = first <= 2 and SMALL_WORDS.issuperset(words[:first])
    to_do = None
    for at in (*reversed(range(first)), *(range(first + 1, len(words)) if opens else ())):
        word, before = words[at], words[at - 1] if at else ""
        if word in _NOT_PAST and not (word == "do" and before in _SUBJECTS):  # "what did I do"
            return False
        if word in _PAST_AUXILIARIES:
            return word.startswith("did") or not to_do or "able" in words[at:to_do]
        if word in _PAST or (word.endswith("ed") and not word.endswith("eed") and before in _SUBJECTS):
            if to_do and to_do != at + 2:  # but "I tried to send it on Monday"
                return False
            return not _is_to_come(words, at) and not (first and words[first - 1] in ("for", "to"))
        if word in _TO_DO and at < first and before not in DETERMINERS:
            to_do = at
    return False


def _is_to_come(words: Sequence[str], verb: int) -> bool:
    """Whether a past form is no past tense: "I've got a meeting", "to be paid", "I want it sent"."""
    before = words[max(verb - 4, 0) : verb]
    if words[verb] == "got":
        return not _PERFECT.isdisjoint(before[-1:]) or "to" in words[verb + 1 : verb + 2]
    # But "I need the payments made on Monday" asks for a list.
    has_object = len(before) > 1 and before[-1] not in _SUBJECTS and before[-1][-1] != "s" and "to" not in before
    return "be" in before[-1:] or (has_object and not _WANTS.isdisjoint(before[:-1]))


def is_change(words: Sequence[str], first: int, last: int, has_unit: bool) -> bool:
    """ "By 20%", "two degrees warmer", "raise it two degrees"."""
    before = [word for word in words[max(first - 2, 0) : first + 1] if word not in ABOUT]
    lead = before[-2:]  # the phrase's first word, and the one before it
    if not _POINTS.isdisjoint(lead):
        return False
    if "by" in lead:
        return _SUMS.isdisjoint(words[:first])
    after = [word for word in words[last - 1 : last + 2] if word not in _UNITS][: 2 - (words[last - 1] in _UNITS)]
    if not COMPARATIVES.isdisjoint(after):
        return True
    if has_unit and not _STEPS.isdisjoint((*lead, *after)):
        return True
    counts_nothing = SMALL_WORDS.issuperset(words[last : last + 1])
    if has_unit and lead[0] in ("add", "subtract") and counts_nothing:
        return True
    for at in reversed(range(first)):  # the nearest verb
        if words[at] in _SETTINGS:
            return False
        if words[at] in _CHANGES and not (at and words[at - 1] in DETERMINERS):  # "the lower floor"
            return has_unit
        if words[at] in ("up", "down") and not _TURNS.isdisjoint(words[:at]):
            return has_unit or (at == first - 1 and counts_nothing)  # "turn it up 5"
    return False


def names_a_day(words: Sequence[str], last: int) -> bool:
    """Whether a time that ends before `last` is on a day that we cannot date: "7 am on Purim", "on my birthday"."""
    if last + 1 < len(words) and words[last] in _BEFORE_A_DAY and _NO_DAYS.isdisjoint(words[last + 1 : last + 4]):
        return True
    if any(map(is_like_a_day, words)):
        return True
    if _DAYS.isdisjoint(words) and _DAY_NOUNS.isdisjoint(words):
        return False
    return any(
        (word in _DAYS and not _BEFORE_A_DAY.isdisjoint(words[max(at - 3, 0) : at]))
        or (word in _DAY_NOUNS and at and words[at - 1] in ("that", "same"))
        or (word in _DAY_NOUNS and at and words[at - 1] == "the" and "of" in words[at + 1 : at + 2])
        for at, word in enumerate(words)
    )


def offsets(words: Sequence[str]) -> Iterator[int]:
    """Where a time is counted from another: the "before" of "ten minutes before", or of "the day before"."""
    if not _OFFSETS.isdisjoint(words):
        yield from (at for at in range(1, len(words)) if words[at] in _OFFSETS and words[at - 1] in _TIME_NOUNS)


def is_move(words: Iterable[str]) -> bool:
    """In "move it from Monday to Friday", the two days are no range."""
    return not _MOVES.isdisjoint(words)


def is_dependent(phrase: Sequence[str]) -> bool:
    """Whether it counts from another time, if one is mentioned: "the next day", "an hour later"."""
    if "day" in phrase and " ".join(phrase[-2:]) in ("next day", "day before", "day after"):
        return True
    return not _DEPENDENT.isdisjoint(phrase) and phrase[0] not in ("later", "earlier")
