"""Plainer sentences that ask the same, for one that was refused as it stood."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from slotlight.home.glosses import Gloss
from slotlight.home.names import Reading

type Glosses = Sequence[Gloss]

_STATES = ("on", "open", "unlock", "locking", "up", "down", "it")
# A remark may hold any word, known or not, but one of these.
_BEARING = ("changing", "later", "number", "hours", "minutes", "seconds", "timer", "list", "correction", "join", "wish")
_BEFORE_FREE_TEXT = ("play", "announce", "called", "list")  # "play thank you"


def plainer(reading: Reading, glosses: Glosses) -> Iterator[str]:
    """Without its courtesies, then without a remark or a false start too."""
    kept = _without_courtesies(glosses)
    shorter = (*_after_a_remark(kept), *_before_a_remark(kept), *_after_a_false_start(glosses))
    for each in [kept] * (0 < len(kept) < len(glosses)) + [*shorter]:
        said = ((", " if gloss.is_apart else " ") + reading.said(gloss.start, gloss.end) for gloss in each)
        yield "".join(said).lstrip(", ") + "?" * reading.is_question


def _without_courtesies(glosses: Glosses) -> list[Gloss]:
    kept: list[Gloss] = []
    is_apart = False
    for gloss, following in zip(glosses, [*glosses[1:], None], strict=False):
        is_apart |= gloss.is_apart
        is_needed = gloss.has("wish", "mind") or (bool(kept) and gloss.has("correction", "reason"))
        if following and following.is_thing and not following.is_apart and not gloss.has("filler"):  # "night light"
            is_needed |= gloss.has("describing") or any(each.has("the") for each in kept[-1:])
        if gloss.has("courtesy") and not is_needed and not any(each.has(*_BEFORE_FREE_TEXT) for each in kept):
            continue
        kept.append(replace(gloss, is_apart=is_apart))
        is_apart = False
    return kept


def _after_a_remark(glosses: Glosses) -> Iterator[Glosses]:
    """As in "the baby is asleep, lights out", or "I left the fan on, turn it off"."""
    for at in range(1, len(glosses)):
        remark, rest = glosses[:at], glosses[at:]
        # With no pause, only a verb after a whole statement shows where the request starts.
        follows_a_statement = rest[0].is_verb and remark[0].has("remark") and not remark[-1].has("plain", "be", "set")
        if not (rest[0].is_apart or rest[0].has("so") or follows_a_statement) or not _is_statement(remark):
            continue
        if request := _joined(remark, rest[rest[0].has("so") :]):
            yield request


def _joined(remark: Glosses, request: Glosses) -> Glosses:
    """The request, with what it borrows from the remark. Nothing, if more of the remark bears on it."""
    if _is_harmless(remark, request):
        return request
    if remark[0].has("situation") and remark[-1].has("named_place"):
        start = max(at for at, each in enumerate(remark[:-1]) if not each.has("plain", "place") or at == 0) + 1
        if any(map(_bears, remark[:start])) or any(each.has("named_place", "here", "all") for each in request):
            return ()
        return [*(each for each in request if not each.has("there")), *remark[start:]]
    pronouns = [at for at, each in enumerate(request) if each.has("it")]
    if len(pronouns) == 1 and not any(each.is_thing for each in request) and (device := _device_in(remark)):
        return [*request[: pronouns[0]], *device, *request[pronouns[0] + 1 :]]
    return ()


def _before_a_remark(glosses: Glosses) -> Iterator[Glosses]:
    """With no pause it must be a reason, since "the lights we bought" has no remark."""
    for at in range(1, len(glosses)):
        remark = glosses[at:]
        is_remark = remark[0].has("reason") or (remark[0].is_apart and _is_statement(remark))
        if is_remark and _is_harmless(remark, glosses[:at]) and not glosses[0].has("ask"):
            yield glosses[:at]
            return


def _after_a_false_start(glosses: Glosses) -> Iterator[Glosses]:
    """As in "turn on, I mean turn off the fan"."""
    for at in range(1, len(glosses) - 1):
        starts_again = glosses[at].has("correction") and glosses[at + 1].is_verb
        if starts_again and not any(each.has("join", "changing", "later") for each in glosses[:at]):
            yield glosses[at + 1 :]


def _is_statement(glosses: Glosses) -> bool:
    first, rest = glosses[0], glosses[1:]
    if first.has("remark", "reason"):
        return first.has("dark") or not all(each.has("plain", "be") for each in rest)
    has_a_verb = any(each.has("be") for each in rest[:-1])
    return has_a_verb and first.has("the", "unknown")


def _is_harmless(remark: Glosses, request: Glosses) -> bool:
    """Not so in "it's dark in the shed, turn on the light", if the house has no shed."""
    words = [each for each in remark if not each.has("the")]
    names_a_place = any(one.has("within") and other.has("unknown") for one, other in pairwise(words))
    return not any(map(_bears, remark)) and (not names_a_place or any(each.has("named", "here") for each in request))


def _bears(gloss: Gloss) -> bool:
    return (gloss.is_thing or gloss.has(*_BEARING, *_STATES)) and not gloss.has("dark")


def _device_in(remark: Glosses) -> Glosses:
    """The words for the one device that it speaks of, if nothing else in it bears on the request."""
    things = [at for at, each in enumerate(remark) if each.is_thing and not each.has("dark", "remark")]
    if not things or any(each.has(*_BEARING) for each in remark):
        return ()
    first = things[0]
    while first and not remark[first - 1].has("the", "remark"):  # whatever describes it goes with it
        first -= 1
    device = remark[first - (first > 0 and remark[first - 1].has("the")) : things[-1] + 1]
    return [replace(each, is_apart=False) for each in device]
