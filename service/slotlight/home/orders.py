"""What comes of a sentence: orders for Home Assistant, or a refusal."""

from typing import Literal

from msgspec import Struct

from slotlight.home.house import Entity

type Reason = Literal["unclear", "no_device", "which", "where", "way_in"]


class Order(Struct, frozen=True):
    """An intent to run, the entities that it is known to reach, and the template of its spoken reply.

    It `may_miss` if the house does not show its device to be where it was said to be.
    """

    intent: str
    slots: dict[str, object]
    entities: tuple[Entity, ...] = ()
    speech: str | None = None
    may_miss: bool = False


class Refused(Exception):
    """Nothing is sent. `check` says which check failed, in no words of the speaker's."""

    def __init__(self, check: str, reason: Reason = "unclear") -> None:
        super().__init__(check)
        self.reason = reason
