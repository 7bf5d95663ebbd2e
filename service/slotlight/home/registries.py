"""Home Assistant's registries, as its websocket API gives them, and the house that they describe."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any, Self

import msgspec
from msgspec import Raw, Struct

from slotlight.home.house import Area, Entity, Floor, House

_DEGREES = {"°C": "celsius", "°F": "fahrenheit"}


class _Floor(Struct):
    floor_id: str
    name: str
    aliases: list[str] = []


class _Area(Struct):
    area_id: str
    name: str
    aliases: list[str] = []
    floor_id: str | None = None
    temperature_entity_id: str | None = None


class _Device(Struct):
    id: str
    area_id: str | None = None
    parent_device_id: str | None = None


class _Entry(Struct):
    """A null among the aliases stands for the entity's own name."""

    aliases: list[str | None] = []
    area_id: str | None = None
    device_id: str | None = None
    device_class: str | None = None


class _Attributes(Struct):
    friendly_name: Any = None  # an integration may put anything here
    device_class: Any = None


class _State(Struct):
    entity_id: str
    attributes: _Attributes = msgspec.field(default_factory=_Attributes)


class _Exposed(Struct):
    exposed_entities: dict[str, dict[str, bool]]


class _Config(Struct):
    unit_system: dict[str, str] = {}


class Registries(Struct):
    floors: list[_Floor]
    areas: list[_Area]
    devices: list[_Device]
    states: list[_State]  # of exposed entities
    entries: dict[str, _Entry | None]  # of those and of satellites
    config: _Config

    @classmethod
    async def read(cls, ask: Callable[..., Awaitable[Raw]]) -> Self:
        async def read[T](command: str, shape: type[T], **fields: object) -> T:
            return msgspec.json.decode(await ask(command, **fields), type=shape)

        listed = (await read("homeassistant/expose_entity/list", _Exposed)).exposed_entities
        exposed = [entity for entity, assistants in listed.items() if assistants.get("conversation")]
        states = {state.entity_id: state for state in await read("get_states", list[_State])}
        wanted = [*exposed, *(entity for entity in states if entity.startswith("assist_satellite."))]
        return cls(
            await read("config/floor_registry/list", list[_Floor]),
            await read("config/area_registry/list", list[_Area]),
            await read("config/device_registry/list", list[_Device]),
            [states[entity] for entity in exposed if entity in states],
            await read("config/entity_registry/get_entries", dict[str, _Entry | None], entity_ids=wanted),
            await read("get_config", _Config),
        )


def _names(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, names))))


def house_of(read: Registries) -> House:
    floors = {each.floor_id: Floor(each.floor_id, _names([each.name, *each.aliases])) for each in read.floors}
    areas = {
        each.area_id: Area(
            each.area_id,
            _names([each.name, *each.aliases]),
            floors.get(each.floor_id or ""),
            has_thermometer=each.temperature_entity_id is not None,
        )
        for each in read.areas
    }
    own_area = {device.id: device.area_id for device in read.devices}
    area_ids = {each.id: each.area_id or own_area.get(each.parent_device_id or "") for each in read.devices}
    for entity, entry in read.entries.items():
        area_ids[entity] = (entry.area_id or area_ids.get(entry.device_id or "")) if entry else None
    area_of = {name: areas[area] for name, area in area_ids.items() if area in areas}
    entities = [_entity(each, read.entries.get(each.entity_id), area_of.get(each.entity_id)) for each in read.states]
    degrees = _DEGREES.get(read.config.unit_system.get("temperature", ""))
    return House(tuple(entities), tuple(areas.values()), tuple(floors.values()), area_of, degrees)


def _entity(state: _State, entry: _Entry | None, area: Area | None) -> Entity:
    shown = str(state.attributes.friendly_name or state.entity_id.partition(".")[2].replace("_", " "))
    # Whoever takes an entity's own name off its aliases does not want it heard.
    aliases = entry.aliases if entry and entry.aliases else [None]
    names = _names(shown if alias is None else alias for alias in aliases) or (state.entity_id,)
    device_class = (entry and entry.device_class) or state.attributes.device_class
    is_sure = entry is None or (bool(entry.aliases) and (aliases[0] is not None or entry.device_id is None))
    return Entity(state.entity_id, names, area, device_class and str(device_class), is_sure)
