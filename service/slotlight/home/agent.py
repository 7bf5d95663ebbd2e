"""One model in one house. `Agent` turns a sentence into all of its orders, or refuses the whole of it."""

from collections.abc import Sequence

from msgspec.structs import replace

from slotlight.home.attempts import Attempts
from slotlight.home.clause import Clause
from slotlight.home.cutting import Cutter
from slotlight.home.house import Area, Entity, Floor, House
from slotlight.home.interpreter import Interpreter, is_built_in
from slotlight.home.kinds import is_way_in
from slotlight.home.language import language_of
from slotlight.home.names import Mention, Names, Reading
from slotlight.home.orders import Order, Refused
from slotlight.home.own_words import own_words, takes_stand_ins
from slotlight.home.requests import requests_in
from slotlight.home.targets import Target
from slotlight.home.together import check_together
from slotlight.options import Options
from slotlight.parser import Parser
from slotlight.results import Result, Slot


class Agent:
    def __init__(self, parser: Parser, house: House | None) -> None:
        """With no `house`, a name is whatever the model tags, and no speaker has a room."""
        self.parser, self.house = parser, house
        code = parser.manifest.language
        language = self._language = language_of(code)
        self._names = Names(house or House(), language)
        self._interpreter = Interpreter(self._names, code, is_known=house is not None)
        self._cutter = Cutter(language, own_words(parser, language), self._named)
        self._stand_ins = takes_stand_ins(parser)
        self._has_own_intents = not all(map(is_built_in, parser.manifest.labels.intents))
        self._has_built_in_intents = any(map(is_built_in, parser.manifest.labels.intents))
        self.options = Options("none", 2)
        self._attempts = Attempts(parser, self._names, language, self._parse)

    def hear(self, text: str, speaker: Area | None = None) -> list[Order]:
        """Raises Refused."""
        reading = self.reading(text)
        return self.orders(reading, self._parse(reading.text), speaker)

    def reading(self, text: str) -> Reading:
        return self._names.reading(self.parser.limits.words_of(text), stand_ins=self._stand_ins)

    def orders(self, reading: Reading, result: Result, speaker: Area | None) -> list[Order]:
        """`result` is the parse of the reading's text. Raises Refused."""
        if self._has_own_intents and self._stand_ins and reading.found:
            # Their slots may list the same words as the house does, and must see them.
            said = self._parse(reading.sentence)
            if said.intent and not is_built_in(said.intent.name):
                return self._orders(Reading(reading.sentence, {}), [said], speaker)
        try:
            return self._orders(reading, [result], speaker)
        except Refused as first:
            refused = first
        for attempt in self._attempts.after(reading, result) if self._has_built_in_intents else ():
            try:
                orders = self._orders(attempt.reading, attempt.results, speaker)
            except Refused as another:
                refused = another if attempt.is_verbatim and refused.reason == "unclear" else refused
                continue
            # Only the checks make another attempt as safe as the first, and a way in opens on the very words alone.
            if all(is_built_in(each.intent) and (attempt.is_verbatim or not self._opens(each)) for each in orders):
                return orders
        raise refused

    def _parse(self, text: str) -> Result:
        return self.parser.parse_with(text, self.options)

    def _orders(self, reading: Reading, results: Sequence[Result], speaker: Area | None) -> list[Order]:
        requests = [request for result in results for request in requests_in(result, self._language)]
        orders: list[Order] = []
        done: list[tuple[Clause, list[Target]]] = []
        for request in requests:
            if is_built_in(request.intent):
                pieces = self._cutter.pieces(reading, request, is_first=request is requests[0])
                clause = Clause(
                    request.intent, pieces, request.implied, is_alone=len(requests) == 1, is_asked=reading.is_question
                )
                made, targets = self._interpreter.orders(clause, speaker, done[-1][1] if done else ())
                done.append((clause, targets))
                if clause.has("dark") and isinstance(place := targets and targets[0].place, Area):
                    speaker = place  # "it's dark in the hall, put the light on"
            else:
                made = [_users_own(request.intent, request.slots, reading)]
            for order in made:
                if order not in orders:
                    orders.append(order)
        for order in orders:
            if command := order.slots.get("conversation_command"):
                self._check_delayed(str(command), speaker)
        check_together(done, orders, opens=len(orders) > 1 and any(map(self._opens, orders)))
        return _without_echoes(orders)

    def _check_delayed(self, command: str, speaker: Area | None) -> None:
        """Home Assistant's own agent will run it, with none of these checks, and maybe with nobody there."""
        if self.house is None:
            raise Refused("a delayed command in a house that is not known")
        reading = self.reading(command)
        result = self._parse(reading.text)
        if any(slot.name == "conversation_command" for slot in result.slots):
            raise Refused("a delay within a delay")
        orders = self._orders(reading, [result], speaker) if self.house.entities else []
        if len(orders) > 1:
            raise Refused("several delayed commands")
        if any(map(self._opens, orders)):
            raise Refused("a delayed opening", "way_in")

    def _opens(self, order: Order) -> bool:
        """Whether it may open a lock, a gate or a garage door."""
        if order.intent not in ("HassTurnOn", "HassTurnOff", "HassSetPosition"):
            return False
        if self.house is None:
            return order.intent == "HassSetPosition" or order.slots.get("domain") in ("cover", ["lock"], ["cover"])
        ways_in = (each for each in order.entities if is_way_in(self._names.kinds[each.id]))
        return any(order.intent != ("HassTurnOn" if each.domain == "lock" else "HassTurnOff") for each in ways_in)

    def _named(self, slot: Slot) -> Mention | None:
        if self.house is not None:
            found = self._names.named(slot.value)
            return found and Mention(found.place, found.entities, is_whole=False)
        if slot.name == "name":
            return Mention(None, (Entity("", (slot.value,)),)) if slot.value != "all" else None
        return Mention(Area("", (slot.value,)) if slot.name == "area" else Floor("", (slot.value,)))


def _users_own(intent: str, slots: Sequence[Slot], reading: Reading) -> Order:
    """An intent of the user's own has a handler of the user's own, of which nothing is known here."""
    values: dict[str, object] = {}
    for slot in slots:
        resolved = slot.resolved.value if slot.resolved else None
        written = reading.said(slot.start, slot.end) if slot.value == slot.text else slot.value
        value = resolved if isinstance(resolved, int | float | str) else written
        if values.setdefault(slot.name, value) != value:
            raise Refused("a slot has two values")  # Home Assistant would keep the last
    return Order(intent, values)


def _without_echoes(orders: Sequence[Order]) -> list[Order]:
    """Home Assistant joins the replies, and "Turned off the lights" need not be said for each room."""
    said = [order.speech for order in orders]
    return [
        replace(order, speech=None) if order.speech in said[:at] and "{" not in str(order.speech) else order
        for at, order in enumerate(orders)
    ]
