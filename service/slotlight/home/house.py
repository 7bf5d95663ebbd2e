"""What a house exposes to its voice assistants. The first of any `names` is the one that Home Assistant is sent."""

from msgspec import Struct


class Floor(Struct, frozen=True):
    id: str
    names: tuple[str, ...]


class Area(Struct, frozen=True):
    id: str
    names: tuple[str, ...]
    floor: Floor | None = None
    has_thermometer: bool = False


class Entity(Struct, frozen=True):
    """`answers_to_name` is false where Home Assistant may compose its name otherwise than it shows it."""

    id: str
    names: tuple[str, ...]
    area: Area | None = None
    device_class: str | None = None
    answers_to_name: bool = True

    @property
    def domain(self) -> str:
        return self.id.partition(".")[0]

    def is_in(self, place: Area | Floor) -> bool:
        return self.area is not None and place in (self.area, self.area.floor)


class House(Struct, frozen=True):
    """`speakers` has the area of each device and satellite, by its id. `degrees` is "celsius" or "fahrenheit"."""

    entities: tuple[Entity, ...] = ()
    areas: tuple[Area, ...] = ()
    floors: tuple[Floor, ...] = ()
    speakers: dict[str, Area] = {}
    degrees: str | None = None
