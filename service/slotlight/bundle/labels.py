"""A model's classes."""

from msgspec import Struct

from slotlight.results import ImpliedValue
from slotlight.text.hints import of_expected
from slotlight.text.tags import tag_names


class SlotLabel(Struct, frozen=True, omit_defaults=True):
    """What a span is tagged with. Each role and group of a slot type is a label of its own."""

    name: str
    role: str | None = None
    group: str | None = None

    def __str__(self) -> str:
        return self.name + (f":{self.role}" if self.role else "") + (f"#{self.group}" if self.group else "")


class ImpliedLabel(Struct, frozen=True):
    """A value that no word spells, and the intents that had it in the data."""

    name: str
    value: ImpliedValue
    intents: tuple[str, ...]


class Labels(Struct, frozen=True):
    """`lexicons` names the lists, patterns and hints that are input features only, as no slot type has their name."""

    intents: tuple[str, ...]
    slots: tuple[SlotLabel, ...]
    lexicons: tuple[str, ...] = ()
    implied: tuple[ImpliedLabel, ...] = ()
    negative: tuple[str, ...] = ()  # intents such as a denial or a complaint, which "not" does not negate

    @property
    def slot_types(self) -> list[str]:
        return list(dict.fromkeys(label.name for label in self.slots))

    @property
    def lexicon_types(self) -> list[str]:
        return [*self.slot_types, *self.lexicons]

    @property
    def takes_expect(self) -> bool:
        return bool(self.slots) and of_expected(self.slots[0].name) in self.lexicons

    @property
    def type_of_label(self) -> list[int]:
        types = self.slot_types
        return [types.index(label.name) for label in self.slots]

    @property
    def tags(self) -> list[str]:
        return tag_names(label.name for label in self.slots)
