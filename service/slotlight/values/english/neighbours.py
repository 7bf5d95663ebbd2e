"""What the words beside a phrase rule out."""

from collections.abc import Container, Sequence
from functools import lru_cache

from slotlight.values.english import word_set

# What stands for a word that no rule has.
NOUN, PLURAL, EDGE = "_noun", "_plural", ""
# Begins a word that was put into the grammar's terms. Alone, it is a word that went into the one before it.
JOINED = "_"
HESITATIONS = word_set("um umm uh uhh uhm er erm hmm")
LEADS = word_set("at on in for during the about around")
DETERMINERS = word_set(
    """a the this that these those my your his her its our their no any some each every another other which what"""
)
_SUBJECTS = word_set("i you he she it we they who")
# Words that cannot be what a number counts.
SMALL_WORDS = (DETERMINERS | _SUBJECTS) | word_set(
    """me him us them of in on at to for from by with about as into over before after until since than and or but if
    so because when where while how why not is are was were am be been has have had do does did can could may
    might must shall should will would cannot cant dont don doesn didn isn won never always also too then there
    here now please thanks thank yes ok okay instead works sounds suits seems needs wants says gets goes knows
    thinks sharp only just else today tomorrow tonight yesterday next last again ever perhaps maybe , . -"""
)
_IRREGULAR_PLURALS = word_set("people children men women")
# After these, a number is no hour and an ordinal is no date.
_COUNTED = word_set(
    """floor street st avenue ave century anniversary birthday grade row place time times page item one option
    attempt try edition episode season round level chapter line point stage person different another"""
)
_BEFORE_ONE = word_set("for to by at just only exactly number plus minus add me than")
_WEIGHING = word_set("weigh weighs weighed weighing weight lose gain gained lift heavier lighter overweight")
_NOT_AFTER_ONE = word_set("of another day bit by many")
_BEFORE_HEAT = (SMALL_WORDS - DETERMINERS) | {EDGE, "around", "above", "below", "oven", "temperature", "thermostat"}
CONTEXT = SMALL_WORDS | _COUNTED | _BEFORE_ONE | _WEIGHING | _NOT_AFTER_ONE | _BEFORE_HEAT | {"good", "time", "way"}
# Values only where the words around them say so.
EVERYDAY = word_set("may march mar jan sat sun wed mon s m d w y c f g l _a _p everyday")

# No phrase ends in one of these.
GLUE = word_set("to the of in at for and from by or this")
# Beside an answer, these add nothing to it.
FILLERS = word_set(
    """it it's its is that's that make say let's lets do i i'd think guess would will be please thanks thank you um
    uh er hmm well ok okay yes yeah sure maybe probably just only how what about for fine good great works"""
)
NO_UNIT = frozenset(("night", "second", "h", "day", "week"))  # after a number that is a time or a date all the same
_RANKS = word_set("first second third fourth fifth sixth seventh eighth ninth tenth")
_MAY_BE_ORDINARY = _RANKS | word_set(
    "one now minute hour day night week month year daily weekly monthly yearly cup foot stone c f"
)
_COUNTS_NOTHING = frozenset(("<hour>", "<bare_day>", "<remainder>"))
_COUNTS_A_UNIT = _COUNTS_NOTHING | {"<day>", "<minute>", "<pair>", "<year>", "<far_year>"}
SHORT_DAYS = {"mon": 0, "wed": 2, "sat": 5, "sun": 6}
_NAMES = frozenset(("<month>", "<weekday>", "<listed_days>", *SHORT_DAYS))
NO_SENSES: frozenset[str] = frozenset()


@lru_cache(maxsize=4096)
def stand_in(word: str) -> str:
    """What is kept of a word beside a run of known ones."""
    word = word.lower().replace("’", "'").partition("'")[0]
    if word in CONTEXT:
        return word
    is_plural = word.endswith("s") and not word.endswith(("ss", "us", "is"))
    return PLURAL if is_plural or word in _IRREGULAR_PLURALS else NOUN


def ruled_out(before: str, piece: str, after: str, senses: Container[str], counts: bool) -> frozenset[str]:
    """The senses that a piece cannot have between these two. `counts`: a unit follows it."""
    if "<ordinal>" in senses:
        if piece == "second" and before in DETERMINERS and after in (NOUN, PLURAL, *_COUNTED):
            return frozenset(("<nth_day>", "<unit>"))  # "a second opinion"
        is_rank = after in _COUNTED or (piece in _RANKS and after in (NOUN, PLURAL))
        return frozenset(["<nth_day>"]) if is_rank else NO_SENSES
    if "<figure>" in senses:
        if piece == "one" and after == "way":  # "two one way tickets"
            return _COUNTS_A_UNIT | {"<figure>", "<digits>", "<spelt>"}
        if counts:
            is_plural = after.endswith("s") or after == "percent"  # unlike "three five minute timers"
            return _COUNTS_A_UNIT if is_plural else _COUNTS_A_UNIT | {"<spelt>"}
        if before == "h":  # "19h30"
            return frozenset(["<remainder>"])
        if before == "from" and after == "to":  # "from 20 to 30 dollars" may be a change
            return frozenset(["<least>"])
        return _COUNTS_NOTHING if after == PLURAL or after in _COUNTED else NO_SENSES
    if piece in EVERYDAY and (before in _SUBJECTS or before == "the" or (piece == "may" and after in _SUBJECTS)):
        return _NAMES
    if piece == "sun" and (before in DETERMINERS - {"this", "every", "each"} or before in ("be", "there", "of")):
        return _NAMES  # "any sun at 3 pm"
    return NO_SENSES


def is_weight(context: Sequence[str], after: str) -> bool:
    """Whether the pounds in a run, which is given with the word on each side of it, are no money."""
    return after == "of" or context[0] in _WEIGHING or context[-1] in _WEIGHING


def is_ordinary(family: str, context: Sequence[str]) -> bool:
    """Whether a short phrase, given with the word on each side of it, is no value there."""
    if context[-2] not in _MAY_BE_ORDINARY:
        return False
    before, *pieces, after = context
    names_a_thing = after != EDGE and after not in SMALL_WORDS
    match pieces:
        case ["one"] if family == "number":  # "which one", "one of them", "one never knows"
            is_counted = names_a_thing or before in _BEFORE_ONE or before == after == EDGE
            is_pronoun = before in DETERMINERS or before in ("does", "can", "should", "must", "would")
            return is_pronoun or after in _NOT_AFTER_ONE or after in _SUBJECTS or not is_counted
        case [rank] if rank in _RANKS and family == "ordinal":  # "at first", "you go first", "a second opinion"
            return before == "a" or not (
                before in DETERMINERS
                or before == after == EDGE
                or (names_a_thing and before != "at" and before not in _SUBJECTS)
            )
        case ["one" | "another", "day" | "night"]:
            return before not in ("for", "in", "just", "only") and not before == after == EDGE
        case ["a", "second"] if family == "duration":
            return names_a_thing
        case ["daily" | "weekly" | "monthly" | "yearly"]:  # "our daily life"
            return names_a_thing and before in ("my", "your", "our", "their", "his", "her", "no")
        case ["a", "minute" | "hour"] if before == PLURAL:  # "fifty words a minute"
            return True
        case ["a", unit]:  # "twice a day", "what a night", "a minute detail"
            return unit in ("day", "night", "week", "month", "year", "cup", "foot", "stone") and not (
                before in ("for", "about", "than", "only", "just")
                or before == after == EDGE
                or (after == "of" and unit == "cup")
            )
        case [*_, "c" | "f"] if family == "temperature":  # "seat 12F", "200 C Street"
            is_address = after in _COUNTED or after[:1].isdecimal() or (before == EDGE and after == NOUN)
            return is_address or before not in _BEFORE_HEAT
        case ["now"]:  # "now, listen", "now that you ask"
            return (before == EDGE and after != EDGE) or after == "that" or before == "every"
        case ["at", "one"] | ["on", "the", "first" | "second"]:
            return after == NOUN
    return False
