"""The values that a request sets, each checked against the words around it."""

from collections.abc import Sequence

from slotlight.home.clause import NOTHING, Clause, Piece
from slotlight.home.kinds import KINDS
from slotlight.home.language import Language, Senses
from slotlight.home.orders import Refused
from slotlight.results import Slot

_SECONDS = {"hours": 3600, "minutes": 60, "seconds": 1}
_SMALLER = {"hours": "minutes", "minutes": "seconds"}
_STATE_OF = {
    "off": "off",
    "open": "open",
    "close": "closed",
    "locking": "locked",
    "locked": "locked",
    "unlock": "unlocked",
    "home": "home",
}
_PERCENTAGES = ("brightness", "position", "percentage", "volume_level", "volume_step")
_UNITS = frozenset({"percent", "degrees", "celsius", "fahrenheit", "kelvin"})
_BEFORE_A_LEVEL = frozenset({"towards", "brightness", "volume", "speed", "position", "temperature", "it"})
_KELVINS, _DEGREES = (1000, 10_000), (0, 100)
_LAST_HOUR = 12


def settings_of(clause: Clause, language: Language, degrees: str | None) -> dict[str, object]:
    """Every slot but those that name the target. `degrees` is the house's unit."""
    settings: dict[str, object] = {}
    # The grammar reads the "two" of "two and a half" as 2.5, though the half has a slot of its own.
    has_fraction = any(
        each.slot and each.slot.name in _SMALLER.values() and _is_part(each.slot) for each in clause.pieces
    )
    for at, piece in enumerate(clause.pieces):
        if (slot := piece.slot) is None or slot.name == "device_class":
            continue
        name = slot.name
        value: object = slot.value
        if (unit := name.removeprefix("start_")) in _SECONDS:
            value = int(_number(slot)) if has_fraction else _number(slot)
            if clause.intent == "HassStartTimer":  # a new timer has but one length
                name = unit
            if language.is_described and piece.senses.isdisjoint(_SECONDS):
                name = name.removesuffix(unit) + _unit_of_time(clause.pieces, at, is_listed=_is_listed(slot))
        elif slot.name == "volume_step":
            value = _volume_step(clause, piece, slot, language)
        elif slot.name in (*_PERCENTAGES, "temperature"):
            value = _level(clause, at, slot, degrees)
        elif slot.name in ("name", "item", "search_query", "message", "conversation_command"):
            value = _free_text(piece, slot)
        elif slot.name == "color" and ("number" in piece.senses or _is_a_shade(clause.pieces, at)):
            raise Refused("the colour is not understood")
        elif slot.name == "state" and clause.has("or"):  # "on or off" asks for the state itself
            continue
        elif slot.name == "state" and "named" in piece.senses:  # a zone that has a room's name
            value = piece.text
        if name in settings and (settings[name] != value or unit in _SECONDS):
            raise Refused("a slot has two values")
        settings[name] = value
    if clause.intent == "HassSetVolumeRelative" and "volume_step" not in settings:
        settings["volume_step"] = _direction(clause, language, clause.implied.get("volume_step"))
    if clause.intent == "HassGetState" and "state" not in settings and not clause.has("or"):
        # "Did I lock it" has its state in the verb.
        states = {state for sense, state in _STATE_OF.items() if sense in clause.senses}
        settings |= {"state": states.pop()} if len(states) == 1 else {}
    if "Timer" in clause.intent and _joins_another_request(clause.pieces):
        raise Refused("a second request that no slot took")
    units = sum(piece.is_words and not piece.senses.isdisjoint(_SECONDS) for piece in clause.pieces)
    if (
        "Timer" in clause.intent
        and clause.intent != "HassTimerStatus"
        and units > sum(name.removeprefix("start_") in _SECONDS for name in settings)
    ):
        raise Refused("a unit of time has no number")
    return _whole_units(_whole_units(settings, ""), "start_")


def _number(slot: Slot) -> float:
    """A listed word such as "half" has its number as its value."""
    number = slot.resolved.value if slot.resolved and not slot.value.isdecimal() else None
    if not isinstance(number, int | float):
        digits = slot.value.rstrip("kK%°")
        if not digits.isdecimal():
            raise Refused("a number is not understood")
        number = int(digits)
    if number < 0:
        raise Refused("a number is out of range")
    return int(number) if number % 1 == 0 else number


def _is_listed(slot: Slot) -> bool:
    return slot.value != slot.text


def _is_part(slot: Slot) -> bool:
    return _is_listed(slot) and slot.value in ("15", "30", "45")


def _senses_at(pieces: Sequence[Piece], at: int) -> Senses:
    return pieces[at].senses if 0 <= at < len(pieces) and pieces[at].is_words else NOTHING


def _joins_another_request(pieces: Sequence[Piece]) -> bool:
    """A timer's "and" stands within its length, or before its name."""
    return any(
        at
        and "join" in _senses_at(pieces, at)
        and pieces[at - 1].senses.isdisjoint((*_SECONDS, "number"))
        and "called" not in _senses_at(pieces, at + 1)
        for at in range(len(pieces))
    )


def _is_a_shade(pieces: Sequence[Piece], at: int) -> bool:
    """As in "warm white", or "make the lamp light blue"."""
    before = _senses_at(pieces, at - 1)
    if "shade_of" in before:
        return any(piece.is_device for piece in pieces[: at - 1])
    return not before.isdisjoint(("own", "temperature", "brightness")) and "colour" not in before


def _unit_of_time(pieces: Sequence[Piece], at: int, *, is_listed: bool) -> str:
    """The next word for one decides. The "half" of an hour is in minutes, and may come last: "an hour and a half"."""
    is_fraction = "fraction" in pieces[at].senses and is_listed
    nearest_first = [*pieces[at:], *(reversed(pieces[:at]) if is_fraction else ())]
    said = next((unit for piece in nearest_first for unit in piece.senses & _SECONDS.keys()), None)
    if (unit := _SMALLER.get(said or "") if is_fraction else said) is None:
        raise Refused("a number has no unit of time")
    return unit


def _level(clause: Clause, at: int, slot: Slot, degrees: str | None) -> float:
    """A level to set. Home Assistant has no way to change one by an amount."""
    level, pieces = _number(slot), clause.pieces
    is_heat = slot.name == "temperature" and clause.intent != "HassLightSet"
    least, most = _DEGREES if is_heat or slot.name != "temperature" else _KELVINS
    if not least <= level <= most or (level % 1 and not is_heat):
        raise Refused("a number is out of range")
    before, around = _senses_at(pieces, at - 1), pieces[at].senses | _senses_at(pieces, at + 1)
    is_directed = clause.has("up", "down", "dim") or (clause.has("close") and level != 50)
    is_named = _is_listed(slot) and "number" not in pieces[at].senses
    is_directed |= bool(slot.resolved and slot.resolved.relative)
    if is_directed and not is_named and most != _KELVINS[1] and before.isdisjoint({"towards", "at"}):
        raise Refused("the number may be a change")
    if around.isdisjoint(_UNITS) and slot.text[-1] not in "%°" and not is_named:
        leads_in = bool(before & _BEFORE_A_LEVEL)
        if not leads_in and (level <= _LAST_HOUR or ("plain" in before and "filler" not in before)):
            raise Refused("the number may be a time, or part of a name")
    if is_heat and degrees:
        said = {slot.resolved and slot.resolved.unit, *clause.senses, *around} & {"celsius", "fahrenheit"}
        if said - {degrees} or slot.text.endswith("%"):
            raise Refused("the house has another unit")
    elif not is_heat and ("degrees" in pieces[at].senses or "°" in slot.text):
        raise Refused("the number has another unit")
    return level


def _direction(clause: Clause, language: Language, learned: object) -> object:
    """The words decide, and the model only where they are not described."""
    said = clause.senses & {"up", "down"}
    if not said and learned in ("up", "down") and (clause.has("own") or not language.is_described):
        return learned
    if len(said) != 1:
        raise Refused("the words go neither up nor down")
    return min(said)


def _volume_step(clause: Clause, piece: Piece, slot: Slot, language: Language) -> object:
    if slot.value in ("up", "down"):
        return slot.value
    if (step := _number(slot)) > 100:
        raise Refused("a number is out of range")
    if "towards" in _senses_at(clause.pieces, clause.pieces.index(piece) - 1):
        raise Refused("the number is a level, not a change")
    return -step if _direction(clause, language, slot.role or "up") == "down" else step


def _free_text(piece: Piece, slot: Slot) -> str:
    """Any words will do, unless the slot may have swallowed a time or a second request."""
    senses = piece.senses
    if slot.name in ("search_query", "item") and senses <= {"plain", "the"}:
        raise Refused("a slot holds no word of its own")
    if slot.name in ("search_query", "name") and senses & {"later", "minutes", "hours"}:
        raise Refused("a time that no slot took")
    holds_request = "join" in senses and senses & {"on", "off", "open", "close", "unlock", "locking", "set"}
    if slot.name not in ("message", "conversation_command") and holds_request and senses & {"named", "timer", *KINDS}:
        raise Refused("a second request that no slot took")
    return piece.text


def _whole_units(settings: dict[str, object], prefix: str) -> dict[str, object]:
    """Home Assistant's timers drop fractions, so 1.5 hours goes as 1 hour and 30 minutes."""
    units = {prefix + unit: size for unit, size in _SECONDS.items()}
    given = {name: value for name, value in settings.items() if name in units and isinstance(value, int | float)}
    left = round(sum(value * units[name] for name, value in given.items()))
    if given and not left:
        raise Refused("a timer of no time")
    if not any(value % 1 for value in given.values()):
        return settings
    settings = {name: value for name, value in settings.items() if name not in given}
    for name, size in units.items():
        whole, left = divmod(left, size)
        if whole:
            settings[name] = whole
    return settings
