"""What the template readers share: the values that fill a slot, and adding the examples and lists to a reading."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib.resources import files

import msgspec

from slotlight.text.normal import base_language
from slotlight_training.data.reading import Reading
from slotlight_training.data.templates import tree
from slotlight_training.data.templates.sampler import PER_INTENT, Sampler, joined, sample
from slotlight_training.data.templates.tree import Choice, Meaning, Node, Numbers, Series, Slot, Template

UNFILLED = "sentence patterns with a slot that has no value to fill it"
MAX_WORDINGS = 100  # of one value
_NAME_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")


class _StandIns(msgspec.Struct):
    """`open` is keyed by the words that call for a list, in a type's or a slot's name. The last is for any other."""

    kinds: dict[str, list[str]]
    open: dict[str, list[str]] = {}


@cache
def _stand_ins_of(language: str) -> _StandIns:
    folder = files(__package__) / "stand_ins"
    file = next((file for file in folder.iterdir() if file.name == f"{language}.json"), folder / "any.json")
    return msgspec.json.decode(file.read_bytes(), type=_StandIns)


def stated_language(reading: Reading) -> str | None:
    return min((base_language(language) for language in reading.languages if language), default=None)


def stand_ins(slot: str, entity: str, reading: Reading) -> list[str]:
    """Made-up wordings for a slot whose values the data does not give. They never enter a lexicon."""
    reading.entities[slot].is_partial = True
    lists = _stand_ins_of(stated_language(reading) or "en")
    if kind := reading.entities.builtins.get(entity):
        return lists.kinds.get(kind, [])
    if not lists.open:
        reading.left_out[f"the values of {slot}, which the data does not list; give some in a native slot line"] = 1
        return []
    reading.left_out[f"the values of {slot}, which the data does not list; made-up ones stand in"] = 1
    words = [word.lower() for name in (entity, slot) for word in _NAME_WORD.findall(name)]
    called_for = (values for names, values in lists.open.items() if not set(names.split()).isdisjoint(words))
    return next(called_for, [*lists.open.values()][-1])


def listed_values(slot: str, entity: str, reading: Reading) -> dict[str, list[str]]:
    """The entity's values, and those of the slot's own line in any native file."""
    own = {value: found for entry in reading.slot_types if entry.slot == slot for value, found in entry.values.items()}
    return reading.entities[entity].values | own


def values_node(slot: str, entity: str, reading: Reading) -> Node | None:
    """The listed values with their synonyms, or else stand-ins."""
    listed = listed_values(slot, entity, reading)
    if node := tree.choice(Meaning(wording, value) for value in listed for wording in (value, *listed[value])):
        return node
    made_up = stand_ins(slot, entity, reading)
    return Choice(tuple(made_up), made_up=True) if made_up else None


def unlisted_node(slot: str, name: str, reading: Reading) -> Node | None:
    """For a wildcard, or a list that the templates only refer to. Any value may be said there."""
    reading.entities[slot].is_partial = True
    return values_node(slot, name, reading)


def with_slots(text: str, reference: re.Pattern[str], fill: Callable[[re.Match[str]], Node | None]) -> Node | None:
    """A template that is plain text but for its references."""
    parts: list[Node | None] = []
    position = 0
    for match in reference.finditer(text):
        parts += [text[position : match.start()], fill(match)]
        position = match.end()
    return tree.series([*parts, text[position:]])


def add_templates(
    templates: Sequence[Template], reading: Reading, *, per_intent: int = PER_INTENT, asides: Sequence[str] = ()
) -> None:
    reading.leave_out(UNFILLED, sum(template.node is None for template in templates))
    for example in sample(templates, per_intent=per_intent, asides=asides):
        with reading.bad_examples:
            reading.add(example.origin, example.text, example.intent, example.slots, implied=example.implied)


def add_slot_types(templates: Sequence[Template], reading: Reading) -> None:
    """List every value that the templates spell out for a slot, since the examples hold only a sample.

    A grammar takes no other, so the list is closed if it is whole.
    """
    sampler = Sampler(0)
    seen: set[Node] = set()
    for template in templates:
        for slot in _reached(template.node, seen, through=(Series, Choice)):
            if not isinstance(slot, Slot):
                continue
            entity = reading.entities[slot.name]
            entity.is_closed = True
            for option in _reached(slot.said, set(), through=(Choice,)):
                if isinstance(option, Numbers):
                    reading.entities.add_builtin("a range of numbers", "number")
                    reading.entities.bind(slot.name, "a range of numbers")
                    continue
                for count, pieces in enumerate(sampler.distinct(option, MAX_WORDINGS, template.origin), 1):
                    said, meant, _, is_listed = joined(pieces)
                    entity.is_partial |= count == MAX_WORDINGS or not is_listed
                    if is_listed and said.strip() and not any(piece.slot for piece in pieces):
                        reading.entities.add_value(slot.name, " ".join(meant.split()), [" ".join(said.split())])


def _reached(root: Node | None, seen: set[Node], through: tuple[type[Series | Choice], ...]) -> Iterator[Node]:
    """Each node, once, that lies below the root by way of those kinds alone."""
    waiting = [] if root is None else [root]
    while waiting:
        if (node := waiting.pop()) in seen or (isinstance(node, Choice) and node.made_up):
            continue
        seen.add(node)
        if isinstance(node, through):
            waiting += reversed(node.items if isinstance(node, Series) else node.options)
        else:
            yield node
