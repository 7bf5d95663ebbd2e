"""Checks on several requests in one sentence, each of which is sound by itself."""

from collections.abc import Sequence
from itertools import combinations, pairwise

from slotlight.home.clause import Clause
from slotlight.home.orders import Order, Refused
from slotlight.home.targets import Target

_FREE_TEXT = {"item", "search_query"}
_TARGETING = {"name", "area", "floor", "domain", "device_class"}


def check_together(requests: Sequence[tuple[Clause, list[Target]]], orders: Sequence[Order], *, opens: bool) -> None:
    """`opens` says that one of the orders opens a way in."""
    if len(orders) < 2:
        return
    if any(order.may_miss for order in orders):
        raise Refused("one request may fail while the other runs", "no_device")
    if any("conversation_command" in order.slots for order in orders):
        raise Refused("a delay may be meant for both requests")
    if opens and not all(
        order.entities and "Get" not in order.intent and _FREE_TEXT.isdisjoint(order.slots) for order in orders
    ):
        raise Refused("an opening may be part of a question or a message", "way_in")
    for clause, _ in requests:
        said = [piece for piece in clause.pieces if not piece.is_plain]
        if clause.intent in ("HassNevermind", "HassRespond") or (len(said) == 1 and said[0].senses & {"stop", "pause"}):
            raise Refused("one request may take back the other")
    for (first, _), (second, _) in pairwise(requests):
        if first.intent == "HassGetState" and "Get" not in second.intent:  # "did I lock up and turn off the oven"
            raise Refused("a command may be part of the question before it")
    if len(requests) > 1 and _leaves_a_place_open(requests):
        raise Refused("a room may be meant for both requests", "where")
    for one, other in combinations(orders, 2):
        if not {*one.entities}.isdisjoint(other.entities) and _disagree(one, other):
            raise Refused("two requests disagree")


def _leaves_a_place_open(requests: Sequence[tuple[Clause, list[Target]]]) -> bool:
    """As in "lights on and blinds down in the bedroom", said in another room."""
    guessed = {
        each.place for clause, targets in requests for each in targets if each.is_here and not clause.has("here")
    }
    said = [piece for clause, _ in requests for piece in clause.pieces if not piece.is_plain]
    outermost = {piece.mention.place for piece in said[:1] + said[-1:] if piece.mention and piece.mention.place}
    return bool(guessed and outermost - guessed)


def _disagree(one: Order, other: Order) -> bool:
    """Home Assistant runs orders at the same time, so two on one entity may end either way."""
    intents = {one.intent, other.intent}
    if any("Get" in intent for intent in intents):
        return False
    if len(intents) == 2 and ("HassTurnOff" in intents or all("Media" in intent for intent in intents)):
        return True
    return any(one.slots[name] != other.slots[name] for name in one.slots.keys() & other.slots.keys() - _TARGETING)
