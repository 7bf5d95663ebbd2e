"""Which devices a request means: by name, or by kind and place."""

from collections.abc import Sequence

from msgspec import Struct

from slotlight.home.clause import COMMA, NOTHING, Clause, Piece
from slotlight.home.house import Area, Entity, Floor
from slotlight.home.kinds import COVERS, DOMAIN_OF, KINDS, SHADES, WAYS_IN
from slotlight.home.language import Language
from slotlight.home.names import Mention, Names
from slotlight.home.orders import Refused
from slotlight.home.phrases import phrase_of

_OF_WHICH_ONE = ("climate", "lock", "vacuum", "lawn_mower", "weather", "todo")  # "the door" is not all of them
_ALSO_CALLED = ((SHADES, SHADES), (WAYS_IN, {"door"}), ({"light"}, {"lamp"}))
_ROAMING = ("vacuum", "lawn_mower", "weather", "todo", "person")  # the speaker's room says nothing of these


class Target(Struct, frozen=True):
    """One named entity, or those of a kind in a place. Of a house that is not known, `entities` may be empty."""

    domain: str | None
    entities: tuple[Entity, ...] = ()
    place: Area | Floor | None = None
    cover: str | None = None  # the kind of cover that was said
    mention: Mention | None = None
    is_here: bool = False  # the place is the speaker's, and was not named


class _Said(Struct):
    """What lies between two "and"s."""

    mention: Mention | None = None
    area: Area | None = None
    floor: Floor | None = None
    kinds: set[str] = set()
    here: bool = False
    every: bool = False
    several: bool = False
    area_text: str = ""

    @property
    def has_thing(self) -> bool:
        return bool(self.mention or self.kinds)

    @property
    def has_place(self) -> bool:
        return bool(self.area or self.floor or self.here)


class Finder:
    def __init__(self, names: Names, language: Language) -> None:
        self._names, self._language = names, language

    def targets(self, clause: Clause, domain: str | None, speaker: Area | None) -> list[Target]:
        """`domain` is the intent's own, if it has one."""
        return [
            self._named(said, said.mention, domain, speaker)
            if said.mention
            else self._group(said, clause, domain, speaker)
            for said in _shared(_conjuncts(clause))
        ]

    def _named(self, said: _Said, mention: Mention, domain: str | None, speaker: Area | None) -> Target:
        place = said.area or said.floor or (speaker if said.here else None)
        found = [each for each in mention.entities if self._suits(each, said.kinds, domain)]
        if place is not None:  # a device that is in no area is not elsewhere
            homeless = [each for each in found if each.area is None and mention.is_whole]
            found = [each for each in found if each.is_in(place)] or homeless
        elif len(found) > 1 and speaker is not None and not said.every:
            found = [each for each in found if each.area == speaker] or found
        if not found:
            raise Refused("no such device is there, or it cannot do that", "no_device")
        if len(found) > 1:
            raise Refused("several devices have that name", "which")
        return Target(found[0].domain or None, (found[0],), place, mention=mention, is_here=said.here)

    def _suits(self, entity: Entity, kinds: set[str], domain: str | None) -> bool:
        if not entity.domain:
            return True
        own = self._names.kinds[entity.id]
        if entity.domain == "cover" and own.isdisjoint(COVERS):
            own |= COVERS
        for group, words in _ALSO_CALLED:
            own |= words if own & group else NOTHING
        return domain in (None, entity.domain) and kinds - {"switch"} <= own

    def _group(self, said: _Said, clause: Clause, own_domain: str | None, speaker: Area | None) -> Target:
        domain, kind = self._kind(said, clause, own_domain)
        is_question = "Get" in clause.intent
        place: Area | Floor | None = said.area or said.floor
        is_everywhere = said.every or bool(clause.implied.get("everywhere") and not self._language.is_described)
        if clause.intent == "HassGetState":
            is_everywhere |= clause.has("any") or not self._language.is_described
        if domain in _ROAMING or (domain == "lock" and said.several):
            is_everywhere = True
        is_here = place is None and (said.here or not is_everywhere)
        place = speaker if is_here else place
        cover = kind if kind in COVERS else None
        is_one_meant = domain in _OF_WHICH_ONE or cover in WAYS_IN
        if not self._names.house.entities:  # there is nothing to look up, so Home Assistant will answer
            if is_here and place is None and not is_question and (said.here or domain in ("light", "fan", "cover")):
                raise Refused("the speaker's room is not known", "where")
            return Target(domain, (), place, cover, is_here=is_here)

        found = self._of_kind(domain, kind, place, is_question) if place or not is_here else []
        if not found and kind == "garage" and self._is_the_garage(said):  # its door may be in no area
            found, place = [each for each in self._of_kind(domain, kind, None, is_question) if not each.area], None
        has_thermometer = isinstance(place, Area) and place.has_thermometer
        if not found and has_thermometer and clause.intent == "HassClimateGetTemperature":
            return Target(domain, (), place, is_here=is_here)
        if not found and is_here and (domain == "climate" or not said.here):  # the house's, if it has but one
            anywhere = self._of_kind(domain, kind, None, is_question)
            if (len(anywhere) == 1 and kind != "light") or clause.intent == "HassGetState":
                found, place, is_here = anywhere, None, False
            elif anywhere:
                raise Refused("no room was named", "which" if is_one_meant else "where")
        if not found:
            raise Refused("no such device is there", "where" if is_here and place is None else "no_device")
        if len(found) > 1 and is_one_meant and clause.intent != "HassGetState" and not (said.every or said.several):
            raise Refused("several devices are of that kind", "which")
        return Target(found[0].domain, tuple(found), place, cover, is_here=is_here)

    def _kind(self, said: _Said, clause: Clause, own_domain: str | None) -> tuple[str, str]:
        """The domain, and the narrowest kind that was said."""
        kinds = said.kinds if clause.intent == "HassGetState" and len(said.kinds) == 1 else said.kinds - {"switch"}
        states = {piece.slot.value for piece in clause.pieces if piece.slot and piece.slot.name == "state"}
        opens = clause.has("open", "close") or bool(states & {"open", "closed"})
        if kinds <= {"door"} and opens and self._is_the_garage(said):
            kinds = {"garage"}
        if not kinds and own_domain is None and (not self._language.is_described or clause.has("own")):
            kinds = {str(clause.implied.get("domain"))} & KINDS
        domains = {DOMAIN_OF[kind] for kind in kinds} | ({own_domain} if own_domain else set())
        if domains <= {"cover", "lock"} and (
            clause.has("locking", "locked", "unlock") or states & {"locked", "unlocked"}
        ):
            domains = {"lock"}
        if len(domains) != 1 or len(narrow := kinds - domains) > 1:
            raise Refused(
                "the request names no one kind of device", "no_device" if clause.has("unknown") else "unclear"
            )
        domain = domains.pop()
        return domain, next(iter(narrow), domain)

    def _is_the_garage(self, said: _Said) -> bool:
        return "garage" in (self._language.senses.get(phrase_of(said.area_text)) or ())

    def _of_kind(self, domain: str, kind: str, place: Area | Floor | None, is_question: bool) -> list[Entity]:
        def among(kinds: Sequence[str], domain: str) -> list[Entity]:
            found = {each.id: each for kind in kinds for each in self._names.of_kind(kind, place)}
            return [each for each in found.values() if each.domain == domain]

        found = among([kind], domain)
        if not found and (kind in SHADES or kind == "lamp"):
            found = among(sorted(SHADES) if kind in SHADES else [domain], domain)
        if not found and is_question and domain == "cover":
            found = among([kind], "binary_sensor") or among([kind], "lock")
        return found


def _kinds(piece: Piece, intent: str) -> set[str]:
    if piece.slot:
        return {piece.slot.value} & COVERS if piece.slot.name == "device_class" else set()
    kinds = set() if piece.mention else set(piece.senses & KINDS)
    return kinds - {"fan"} if intent == "HassClimateSetFanMode" else kinds


def _conjuncts(clause: Clause) -> list[_Said]:
    conjuncts, previous = [_Said()], NOTHING
    for at, piece in enumerate(clause.pieces):
        said, mention = conjuncts[-1], piece.mention
        field = mention and {Area: "area", Floor: "floor"}.get(type(mention.place), "mention")  # type: ignore[arg-type]
        is_next = "join" in piece.senses or ("comma" in piece.senses and said.has_thing)
        # With no comma either, as in "the kettle the fan and the tv".
        is_next |= bool(said.mention) and "the" in previous and piece.is_device and _is_in_a_list(clause.pieces, at)
        previous = piece.senses
        if field and getattr(said, field) and not _is_in_a_list(clause.pieces, at):
            raise Refused("two names with no word to join them", "no_device")
        if (field and getattr(said, field)) or (piece.is_words and is_next):
            conjuncts.append(said := _Said())
        if mention and field:
            setattr(said, field, mention.place or mention)
            said.area_text = piece.text if field == "area" else said.area_text
        elif piece.slot and piece.slot.name == "device_class" and piece.slot.value not in COVERS:
            raise Refused("an unknown kind of device", "no_device")
        if piece.is_words or (piece.slot and piece.slot.name == "device_class"):
            said.kinds |= _kinds(piece, clause.intent)
            said.here |= "here" in piece.senses
            said.every |= "all" in piece.senses
            said.several |= "several" in piece.senses
    for said in conjuncts:
        if said.area and said.floor and said.area.floor not in (None, said.floor):
            raise Refused("the room is on another floor", "no_device")
    # "Switch" and "lock" are verbs too.
    return [said for said in conjuncts if said.mention or said.has_place or said.kinds - {"switch"}] or conjuncts[:1]


def _is_in_a_list(pieces: Sequence[Piece], at: int) -> bool:
    """Whether it follows a name or a comma, and an "and" is still to come. Not so in "the lamp on the stereo"."""
    before = next(each for each in reversed(pieces[:at]) if each.senses.isdisjoint(("the", "filler")))
    return (before.mention is not None or before.is_device or before is COMMA) and any(
        "join" in each.senses for each in pieces[at:]
    )


def _shared(conjuncts: list[_Said]) -> list[_Said]:
    """In "the den and hall lights" a place borrows its kind, and in "the den lights and fan" a kind its place."""
    for at, said in enumerate(conjuncts):
        nearest = [*reversed(conjuncts[:at]), *conjuncts[at + 1 :]]
        if not (said.mention or said.kinds - {"switch"}):
            if lender := next((each for each in nearest if each.mention or each.kinds - {"switch"}), None):
                said.mention, said.kinds = lender.mention, lender.kinds
        elif not said.mention and not said.has_place and not said.every:
            lender = next((each for each in nearest if each.has_place and not each.mention), said)
            said.area, said.floor, said.here = lender.area, lender.floor, lender.here
    return conjuncts
