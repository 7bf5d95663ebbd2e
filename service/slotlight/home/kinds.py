"""The kinds of device that people speak of, such as "the lights" or "the blinds"."""

from slotlight.home.house import Entity
from slotlight.home.language import Language
from slotlight.home.phrases import phrase_of

SHADES = frozenset({"blind", "curtain", "shade", "shutter"})  # one is often called by another's word
WAYS_IN = frozenset({"door", "garage", "gate"})
COVERS = SHADES | WAYS_IN | {"awning", "window"}
_DOMAINS = ("light", "fan", "switch", "lock", "climate", "vacuum", "lawn_mower", "person")
DOMAIN_OF = {**dict.fromkeys(COVERS, "cover"), **{domain: domain for domain in _DOMAINS}, "lamp": "light"}
KINDS = frozenset(DOMAIN_OF)
_CLASS_KINDS = {"garage_door": "garage", "opening": "door"}  # of binary sensors


def kinds_of(entity: Entity, language: Language) -> frozenset[str]:
    """By its domain, its class and the last such word of its name, since many have no class."""
    kinds = {entity.domain, _CLASS_KINDS.get(entity.device_class or "", entity.device_class or entity.domain)}
    if entity.domain in ("cover", "lock", "light"):
        fitting = {"lamp"} if entity.domain == "light" else COVERS
        named = [senses & fitting for senses, _, _ in language.senses.split(phrase_of(entity.names[0])) if senses]
        kinds |= next(filter(None, reversed(named)), {"door"} if entity.domain == "lock" else set())
    return frozenset(kinds)


def is_way_in(kinds: frozenset[str]) -> bool:
    """A lock, or a cover that is not known to be harmless."""
    return "lock" in kinds or ("cover" in kinds and (bool(kinds & WAYS_IN) or kinds.isdisjoint(COVERS)))
