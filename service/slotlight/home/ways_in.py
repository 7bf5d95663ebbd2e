"""Locks, gates and garage doors, which move only on words that can mean nothing else."""

from slotlight.home.clause import Clause
from slotlight.home.language import Language
from slotlight.home.orders import Refused
from slotlight.home.targets import Target

_BEFORE_THE_VERB = frozenset({"courtesy", "comma", "join"})


def check_way_in(clause: Clause, target: Target, language: Language) -> None:
    opening = "HassTurnOff" if target.domain == "lock" else "HassTurnOn"
    if clause.intent not in (opening, "HassSetPosition"):
        if not clause.has(*(("locking", "locked") if target.domain == "lock" else ("close", "down"))):
            raise Refused("no verb for closing")
        return
    pieces = clause.pieces
    verbs = [
        at
        for at, piece in enumerate(pieces)
        if piece.is_words
        and piece.senses & {"open", "unlock"}
        and "participle" not in piece.senses
        and not ("towards" in piece.senses and any(each.slot for each in pieces[at + 1 : at + 2]))  # German "auf 50"
    ]
    if not verbs:
        raise Refused("no verb for opening", "way_in")
    if target.mention is not None:
        is_named = target.mention.is_whole and any(piece.mention == target.mention for piece in pieces)
    else:
        is_named = target.cover in ("garage", "gate") and len(target.entities) == 1
    if not is_named:
        raise Refused("what would open was not named", "way_in")
    # "Garage door open" may be news, or a question.
    if language.verb_first and not all(
        piece.is_words and piece.senses & _BEFORE_THE_VERB for piece in pieces[: verbs[0]]
    ):
        raise Refused("the verb for opening comes late", "way_in")
    if language.is_described and clause.has("own"):
        raise Refused("words beside an opening that are not known to be harmless", "way_in")
