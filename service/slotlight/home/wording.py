"""The check on words that no slot took. It lists what may be there, since what may not has no end."""

from collections.abc import Sequence

from slotlight.home.clause import Clause, Piece
from slotlight.home.house import Floor
from slotlight.home.kinds import KINDS
from slotlight.home.language import Language
from slotlight.home.orders import Refused
from slotlight.home.rules import SLOT_WORDS, Rule

_BEFORE_A_DEVICE = frozenset({"the", "filler", "all", "any", "here", "own", "comma", "bit", *KINDS})


def check_wording(clause: Clause, rule: Rule, language: Language, *, is_named: bool = False) -> None:
    """`is_named` says that its target or its place has a name, here or in the request before."""
    slots = [piece.slot.name for piece in clause.pieces if piece.slot]
    senses = clause.senses.union(slots, ["named"] * is_named)
    met = [needed for needed, absent in rule.needs if needed <= senses and absent.isdisjoint(senses)]
    # A model's own word may be its verb, for all that is known here.
    if rule.needs and not met and language.is_described and not clause.has("own"):
        raise Refused("no word asks for this intent")
    allows = rule.allows.union(*met, *(SLOT_WORDS.get((clause.intent, slot), ()) for slot in slots))
    if is_named:  # "nobody is in the den, lights off in there"
        allows |= {"there"}
    if "ensure" in allows and clause.has("ensure", "wish"):  # "I want it turned on", "make sure it is on"
        allows |= {"participle", "be"} if clause.has("ensure") else {"participle"}
    if language.verb_first and "Get" in clause.intent and clause.has("be"):
        first = next(piece for piece in clause.pieces if not piece.is_plain or "be" in piece.senses)
        if first.senses.isdisjoint(("ask", "be", "any")) or "situation" in first.senses:  # "the gate is open"
            raise Refused("a statement is no question")
    if not any(word in clause.intent for word in ("Get", "Status", "Respond")):
        _check_command(clause)
    for at, piece in enumerate(clause.pieces):
        if _describes_a_device(clause.pieces, at):
            raise Refused("no device has that name", "no_device")
        if _is_stray_pronoun(clause, at):
            raise Refused('an "it" beside another device')
        if piece.is_words and piece.senses.isdisjoint(allows) and not _leads_to_a_place(clause.pieces[at:]):
            raise Refused(f"a word that no slot took ({min(piece.senses)})")


def _check_command(clause: Clause) -> None:
    if clause.has("gerund") and not clause.has("mind"):  # "stop turning it off"
        raise Refused("the verb is no command")
    first = next((piece for piece in clause.pieces if not piece.is_plain), None)
    if clause.is_asked and first and first.is_device and not clause.has("wish", "set", "ask"):  # "the radio off?"
        raise Refused("a question is no command")
    ends = [(piece, "never_first") for piece in clause.pieces[:1]] + [
        (piece, "unfinished") for piece in clause.pieces[-1:]
    ]
    if any(piece.is_words and sense in piece.senses for piece, sense in ends):
        raise Refused("the sentence is not whole")


def _describes_a_device(pieces: Sequence[Piece], at: int) -> bool:
    """Whether a word that is harmless elsewhere says which device: "the back door" is not just any door."""
    piece, following = pieces[at], pieces[at + 1 : at + 2]
    if (
        not piece.is_words
        or not following
        or not following[0].is_device
        or not piece.senses.isdisjoint(_BEFORE_A_DEVICE)
    ):
        return False
    if (mention := following[0].mention) and mention.is_whole:
        return False
    if at and (mention := pieces[at - 1].mention) and isinstance(mention.place, Floor):  # "the upstairs floor lights"
        return False
    return "describing" in piece.senses or (at > 0 and "the" in pieces[at - 1].senses)


def _is_stray_pronoun(clause: Clause, at: int) -> bool:
    """As in "put it on the stereo", or in "I left the fan on, switch it off" taken for one question."""
    piece = clause.pieces[at]
    if not piece.is_words or "it" not in piece.senses or "the" in piece.senses:
        return False
    before, after = (any(each.is_device for each in side) for side in (clause.pieces[:at], clause.pieces[at:]))
    if clause.intent == "HassGetState":
        return before
    return clause.intent in ("HassTurnOn", "HassTurnOff") and after and not before


def _leads_to_a_place(pieces: Sequence[Piece]) -> bool:
    """As "on" does in "lights off on the top floor", and does not in "and on the kitchen lights"."""
    rest = [piece for piece in pieces[1:] if not piece.is_plain]
    if "place" not in pieces[0].senses or not rest or not (rest[0].mention and rest[0].mention.place):
        return False
    return len(rest) == 1 or (rest[1].is_words and rest[1].senses.isdisjoint(KINDS))
