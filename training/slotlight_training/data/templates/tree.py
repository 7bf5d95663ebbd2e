"""A template, as every product's syntax is parsed into it. `None` stands for a part that has no wording."""

from collections.abc import Iterable

from msgspec import Struct

from slotlight_training.data.dataset import Implied

type Node = str | Series | Choice | Numbers | Meaning | Slot


class Series(Struct, frozen=True, eq=False):
    items: tuple[Node, ...]
    any_order: bool = False


class Choice(Struct, frozen=True, eq=False):
    """`made_up` options only stand in for values that the data does not give."""

    options: tuple[Node, ...]
    made_up: bool = False


class Numbers(Struct, frozen=True, eq=False):
    """In digits, or spelt out in `language`, if there is one. Any of `fractions` may be added."""

    whole: range
    fractions: tuple[float, ...] = ()
    language: str | None = None
    digits: bool = True


class Meaning(Struct, frozen=True, eq=False):
    """Words that stand for a canonical value."""

    said: Node
    value: str


class Slot(Struct, frozen=True, eq=False):
    name: str
    said: Node


class Template(Struct, frozen=True):
    origin: str
    intent: str
    node: Node | None
    implied: Implied = {}


def series(items: Iterable[Node | None], *, any_order: bool = False) -> Node | None:
    parts = list(items)
    known = tuple(part for part in parts if part is not None)
    if len(known) < len(parts):
        return None
    return known[0] if len(known) == 1 else Series(known, any_order)


def choice(options: Iterable[Node | None]) -> Node | None:
    known = tuple(option for option in options if option is not None)
    return Choice(known) if len(known) > 1 else next(iter(known), None)


def meaning(said: Node | None, value: str | None) -> Node | None:
    return said if said is None or value is None else Meaning(said, value)


def slot(name: str, said: Node | None) -> Node | None:
    return None if said is None else Slot(name, said)
