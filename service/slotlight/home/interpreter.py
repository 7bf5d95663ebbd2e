"""From one request to its orders, each a combination of slots that Home Assistant allows."""

from collections.abc import Iterator, Sequence

from slotlight.home.clause import Clause
from slotlight.home.house import Area, Entity, Floor
from slotlight.home.kinds import COVERS, WAYS_IN, is_way_in
from slotlight.home.language import language_of
from slotlight.home.names import Names
from slotlight.home.orders import Order, Refused
from slotlight.home.replies import replies_of
from slotlight.home.rules import RULES, SWITCHING, Rule
from slotlight.home.settings import settings_of
from slotlight.home.targets import Finder, Target
from slotlight.home.upstream import combination_of, combinations
from slotlight.home.ways_in import check_way_in
from slotlight.home.wording import check_wording

_ON, _OFF = "HassTurnOn", "HassTurnOff"
_OF_ANY_DOMAIN = (_ON, _OFF, "HassGetState", "HassSetPosition")
# Where a name's domain is not known, these keep "turn off" from reaching a lock.
_SWITCHED = ["light", "switch", "fan", "media_player", "input_boolean", "climate", "valve", "scene", "script"]
_OPENNESS = {"on": "open", "off": "closed"}
_STATES = {
    "lock": {"locked": "locked", "unlocked": "unlocked"},
    "binary_sensor": {"on": "on", "off": "off", "open": "on", "closed": "off"},
    **dict.fromkeys(("cover", "valve"), _OPENNESS | {each: each for each in ("open", "closed", "opening", "closing")}),
    **{domain: {"on": "on", "off": "off"} for domain in ("light", "switch", "fan", "input_boolean")},
}


class Interpreter:
    """`is_known` is false where the house has not been read, and the model's names are taken on trust."""

    def __init__(self, names: Names, language: str, *, is_known: bool) -> None:
        self._names, self._is_known = names, is_known
        self._language, self._replies = language_of(language), replies_of(language)
        self._finder = Finder(names, self._language)

    def orders(
        self, clause: Clause, speaker: Area | None, earlier: Sequence[Target]
    ) -> tuple[list[Order], list[Target]]:
        """Also gives the targets, which an "it" in the next request stands for."""
        rule, settings = RULES.get(clause.intent), settings_of(clause, self._language, self._names.house.degrees)
        if clause.intent not in _OF_ANY_DOMAIN and (rule is None or rule.domain is None):
            if rule is not None:
                check_wording(clause, rule, self._language)
            return list(self._untargeted(clause, settings)), []
        if clause.intent == "HassVacuumCleanArea":
            check_wording(clause, RULES[clause.intent], self._language)
            return [self._cleaning(clause, speaker)], []
        if earlier and clause.has("it") and not any(piece.mention for piece in clause.pieces):
            targets = list(earlier)
            if clause.has("light", "fan", "climate", *COVERS):
                raise Refused('an "it" beside another device')
        else:
            targets = self._finder.targets(clause, rule.domain if rule else None, speaker)
        orders: list[Order] = []
        for target in targets:
            checked = self._checked(clause, target, rule)
            # A colour and a brightness are no one combination, so each is an order.
            apart = [{name: value} for name, value in settings.items()] if clause.intent == "HassLightSet" else []
            for each in apart or [settings]:
                orders += self._targeted(checked, target, each)
        return orders, targets

    def _checked(self, clause: Clause, target: Target, rule: Rule | None) -> Clause:
        """The clause, with the intent that its verb asks of a lock."""
        domain = target.domain or _domain_by_verb(clause)
        if domain == "lock" and clause.intent in (_ON, _OFF) and clause.has("unlock", "open", "locking"):
            intent = _OFF if clause.has("unlock", "open") else _ON
            clause = Clause(intent, clause.pieces, clause.implied, is_alone=False, is_asked=clause.is_asked)
        if rule is None:
            is_bare_name = (
                domain == "light" and target.mention is not None and not clause.has("on", "start", "illumine")
            )
            rule = SWITCHING.get((clause.intent, None if is_bare_name else domain)) or SWITCHING[clause.intent, None]
        elif rule.domain and target.domain not in (None, rule.domain):
            raise Refused("the device cannot do that", "no_device")
        is_named = target.mention is not None or (target.place is not None and not target.is_here)
        check_wording(clause, rule, self._language, is_named=is_named)
        if "Get" not in clause.intent and self._reaches_a_way_in(target, domain):
            check_way_in(clause, Target(domain, target.entities, None, target.cover, target.mention), self._language)
        return clause

    def _reaches_a_way_in(self, target: Target, domain: str | None) -> bool:
        if not self._is_known:
            return domain == "lock" or (domain == "cover" and (target.mention is not None or target.cover in WAYS_IN))
        return any(is_way_in(self._names.kinds[entity.id]) for entity in target.entities)

    def _targeted(self, clause: Clause, target: Target, settings: dict[str, object]) -> Iterator[Order]:
        is_question = clause.intent == "HassGetState"
        if is_question:
            settings = _with_fitting_state(settings, target)
        if target.mention is None and not (is_question and len(target.entities) == 1 and "state" not in settings):
            if (group := self._as_group(clause, target, settings)) is not None:
                yield group
                return
            if not target.entities or (is_question and len(target.entities) > 1) or target.domain == "switch":
                raise Refused("these slots do not go together")
        for entity in target.entities:
            yield self._by_name(
                clause, entity, None if target.is_here or not target.mention else target.place, settings
            )

    def _as_group(self, clause: Clause, target: Target, settings: dict[str, object]) -> Order | None:
        intent, slots = clause.intent, dict(settings)
        if intent in (*_OF_ANY_DOMAIN, "HassLightSet"):  # with no domain, these would reach all that is in an area
            slots["domain"] = target.domain
        if target.cover and target.domain != "lock":
            slots["device_class"] = target.cover
        # Home Assistant must come to the same entities by these slots.
        alike = self._names.of_kind(str(target.domain), target.place)
        reached = {each.id for each in alike if slots.get("device_class") in (None, each.device_class)}
        if reached != {each.id for each in target.entities}:
            return None
        place = _place_slot(target.place)
        domain = None if intent == "HassGetState" else target.domain
        combination = combination_of(intent, {*slots, *place}, domain)
        if target.is_here:
            combination = combination_of(intent, set(slots), domain) or combination
        if combination is None:
            return None
        speech = self._replies.speech(intent, combination, target.domain, slots, clause.implied.get("reply"))
        return Order(intent, slots | place, target.entities, speech)

    def _by_name(
        self, clause: Clause, entity: Entity, place: Area | Floor | None, settings: dict[str, object]
    ) -> Order:
        intent, slots = clause.intent, {"name": self._names.handle(entity), **settings}
        domain = entity.domain or _domain_by_verb(clause)
        limited_to = None if intent == "HassGetState" else domain  # a question changes nothing
        # A device that is in no area is not known to be in this one, so Home Assistant will say.
        located, is_placed = _place_slot(place), place is None or entity.is_in(place)
        if (combination := combination_of(intent, {*slots, *located}, limited_to)) is not None:
            slots |= located
        elif is_placed:  # the name is of one entity, so its place need not be sent
            combination = combination_of(intent, set(slots), limited_to)
        if combination is None:
            raise Refused("these slots do not go together, or not with this device", "no_device")
        speech = self._replies.speech(intent, combination, domain, slots, None)
        if not entity.domain and intent in (_ON, _OFF):
            slots["domain"] = [domain] if domain else _SWITCHED
        return Order(intent, slots, (entity,), speech, may_miss=bool(entity.domain) and not is_placed)

    def _cleaning(self, clause: Clause, speaker: Area | None) -> Order:
        """The area is where to clean, not where the vacuum is."""
        mentions = [piece.mention for piece in clause.pieces if piece.mention]
        places = [each.place for each in mentions if each.place]
        if not places and speaker and clause.has("here", "own"):
            places = [speaker]
        named = [entity for each in mentions for entity in each.entities]
        vacuums = named or self._names.of_kind("vacuum")
        if len(places) != 1 or not isinstance(places[0], Area) or len(named) > 1:
            raise Refused("not one room and one vacuum")
        if self._names.house.entities and {each.domain for each in vacuums} != {"vacuum"}:
            raise Refused("no such vacuum", "no_device")
        slots = _place_slot(places[0]) | ({"name": self._names.handle(named[0])} if named else {})
        return self._plain(clause, slots, tuple(vacuums))

    def _untargeted(self, clause: Clause, settings: dict[str, object]) -> Iterator[Order]:
        mentions = [piece.mention for piece in clause.pieces if piece.mention]
        if any(not isinstance(each.place, Area) for each in mentions):
            raise Refused("a name that no slot took")
        for place in [each.place for each in mentions] or [None]:
            yield self._plain(clause, settings | _place_slot(place))

    def _plain(self, clause: Clause, slots: dict[str, object], entities: tuple[Entity, ...] = ()) -> Order:
        if (combination := combination_of(clause.intent, set(slots), None)) is None:
            raise Refused("these slots do not go together")
        speech = self._replies.speech(clause.intent, combination, None, slots, clause.implied.get("reply"))
        return Order(clause.intent, slots, entities, speech)


def is_built_in(intent: str) -> bool:
    return intent in combinations()


def _domain_by_verb(clause: Clause) -> str | None:
    if clause.intent not in (_ON, _OFF, "HassSetPosition") or clause.has("on", "off"):
        return None
    return "lock" if clause.has("unlock", "locking") else "cover" if clause.has("open", "close") else None


def _place_slot(place: Area | Floor | None) -> dict[str, object]:
    return {} if place is None else {"area" if isinstance(place, Area) else "floor": place.names[0]}


def _with_fitting_state(settings: dict[str, object], target: Target) -> dict[str, object]:
    """A lock is never "open". Without the state, the reply says what it is instead of a misleading "no"."""
    if "state" not in settings or target.domain in (None, "person"):
        return settings
    state = _STATES.get(str(target.domain), {}).get(str(settings["state"]).lower())
    return (
        settings | {"state": state} if state else {name: value for name, value in settings.items() if name != "state"}
    )
