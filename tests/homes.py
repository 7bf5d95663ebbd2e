"""Made-up houses and their sentences, and what Home Assistant would make of an order. For tests and benchmarks."""

from dataclasses import dataclass
from pathlib import Path

import yaml

from slotlight.home.house import Area, Entity, Floor, House

SENTENCES = Path(__file__).parent / "service/home/sentences.yaml"
TARGETING = ("name", "area", "floor", "domain", "device_class")
# The domain that each handler limits itself to. The others reach every exposed entity that fits the slots.
DOMAINS = {"Light": "light", "Climate": "climate", "Fan": "fan", "Media": "media_player", "Volume": "media_player"}
DOMAINS |= {"Vacuum": "vacuum", "LawnMower": "lawn_mower", "Weather": "weather", "HassList": "todo"}
UNTARGETED = ("Timer", "Shopping", "Current", "Broadcast", "Nevermind", "Respond", "CleanArea")
ROOMS = ("Kitchen", "Bedroom", "Office", "Lounge", "Studio")
FITTINGS = dict.fromkeys(("Ceiling", "Lamp", "Sconce", "Spots", "Strip", "Pendant", "Lantern", "Uplighter"), "light")
FITTINGS |= dict.fromkeys(("Heater", "Charger", "Printer", "Diffuser", "Socket"), "switch")
FITTINGS |= dict.fromkeys(("Humidity", "Power", "Noise"), "sensor")
FITTINGS |= {"Extractor": "fan", "Roller": "cover/blind", "Latch": "lock", "Stereo": "media_player"}


@dataclass
class Home:
    house: House
    speaker: Area
    sentences: dict


def house_of(areas, entities, speaker=None):
    """`areas` gives each one's floor, and an entity is [name, domain or domain/class, area, aliases...]."""
    floors = {name: Floor(name.lower(), (name,)) for name in areas.values() if name}
    areas = {name: Area(name.lower(), (name,), floors.get(floor)) for name, floor in areas.items()}
    made = []
    for number, (name, kind, area, *aliases) in enumerate(entities):
        domain, _, device_class = kind.partition("/")
        made.append(Entity(f"{domain}.e{number}", (name, *aliases), areas.get(area), device_class or None))
    speakers = {"speaker": areas[speaker]} if speaker else {}
    return House(tuple(made), tuple(areas.values()), tuple(floors.values()), speakers, "celsius")


def large_house():
    """500 entities in 25 rooms."""
    rooms = [f"{side} {room}" for side in ("North", "South", "East", "West", "Old") for room in ROOMS]
    entities = [[f"{room} {thing}", kind, room] for room in rooms for thing, kind in FITTINGS.items()]
    return house_of({room: f"{room.split()[0]} Wing" for room in rooms}, entities, rooms[0])


def homes(path=SENTENCES):
    for each in yaml.safe_load(Path(path).read_text()):
        house = house_of(each["areas"], each["entities"], each["speaker"])
        yield Home(house, house.speakers["speaker"], each["sentences"])


def reached(house, intent, slots):
    """The entities that Home Assistant's handler would match. It does not look at what the agent thinks it reaches."""
    domains = slots.get("domain") or next((domain for word, domain in DOMAINS.items() if word in intent), None)
    return [
        each
        for each in house.entities
        if slots.get("name", each.id) in (each.id, *each.names)
        and (not domains or each.domain in ([domains] if isinstance(domains, str) else domains))
        and slots.get("device_class", each.device_class) == each.device_class
        and ("area" not in slots or (each.area and slots["area"] in each.area.names))
        and ("floor" not in slots or (each.area and each.area.floor and slots["floor"] in each.area.floor.names))
    ]


def effects(house, orders):
    found = set()
    for intent, slots in orders:
        if any(word in intent for word in UNTARGETED):
            found.add((intent, None, _sorted(slots)))
        else:
            settings = _sorted({name: value for name, value in slots.items() if name not in (*TARGETING, "state")})
            found |= {(intent, each.id, settings) for each in reached(house, intent, slots)}
    # Setting a light turns it on.
    return found - {("HassTurnOn", entity, ()) for intent, entity, _ in found if intent == "HassLightSet"}


def expected_orders(house, written):
    """Of a line of sentences.yaml. `Name@Area` tells namesakes apart, and `_` is a space in a value."""
    for order in written.split("; ") if written else ():
        intent, *words = order.split()
        slots = {name: value.replace("_", " ") for name, _, value in (w.partition("=") for w in words if "=" in w)}
        names = " ".join(word for word in words if "=" not in word)
        for name, _, area in (each.partition("@") for each in names.split(", ") if each):
            (entity,) = reached(house, "", {"name": name} | ({"area": area} if area else {}))
            yield f"Hass{intent}", slots | {"name": entity.id}
        if not names:
            yield f"Hass{intent}", slots


def verdict(house, orders, written):
    """`wrong` is a change that was not asked for. A wrong answer to a question is only `missed`."""
    done, wanted = effects(house, orders), effects(house, expected_orders(house, written))
    changes = [each for each in done if not any(word in each[0] for word in ("Get", "Status", "Nevermind", "Respond"))]
    return "right" if done == wanted or not (changes or wanted) else "wrong" if changes else "missed"


def _sorted(slots):
    return tuple(sorted((name, str(value)) for name, value in slots.items()))
