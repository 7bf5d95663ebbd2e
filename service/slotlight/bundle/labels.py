"""A model's classes."""

from msgspec import Struct

from slotlight.text.tags import tag_names


class SlotLabel(Struct, frozen=True, omit_defaults=True):
    """What a span is tagged with. Each role of a slot type is a label of its own."""

    name: str
    role: str | None = None

    def __str__(self) -> str:
        return f"{self.name}:{self.role}" if self.role else self.name


class Labels(Struct, frozen=True):
    """`lexicons` names the lists and patterns that are input features only, as no slot type has their name."""

    intents: tuple[str, ...]
    slots: tuple[SlotLabel, ...]
    lexicons: tuple[str, ...] = ()

    @property
    def slot_types(self) -> list[str]:
        return list(dict.fromkeys(label.name for label in self.slots))

    @property
    def lexicon_types(self) -> list[str]:
        return [*self.slot_types, *self.lexicons]

    @property
    def type_of_label(self) -> list[int]:
        types = self.slot_types
        return [types.index(label.name) for label in self.slots]

    @property
    def tags(self) -> list[str]:
        return tag_names(label.name for label in self.slots)
