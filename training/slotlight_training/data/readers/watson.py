"""A dialog or actions skill of IBM's Watson Assistant."""

import re
from functools import partial
from typing import Any

import msgspec

from slotlight.text.normal import base_language
from slotlight_training.data import offsets
from slotlight_training.data.builtins import WATSON
from slotlight_training.data.dataset import OUT_OF_SCOPE, Span
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source
from slotlight_training.data.templates import filling, tree

_REFERENCE = re.compile(r"(?<![\w@])@(?P<entity>\w(?:[\w-]*\w)?)(?::(?:\((?P<long>[^()]+)\)|(?P<short>[\w-]+)))?")


class _Mention(msgspec.Struct):
    entity: str
    location: tuple[int, int]


class _Example(msgspec.Struct):
    text: str
    mentions: list[_Mention] | None = None


class _Intent(msgspec.Struct):
    intent: str
    examples: list[msgspec.Raw] | None = None


class _Value(msgspec.Struct):
    value: str
    synonyms: list[str] | None = None
    patterns: list[str] | None = None


class _Entity(msgspec.Struct):
    entity: str
    values: list[_Value] | None = None
    fuzzy_match: bool | None = None


class _Action(msgspec.Struct):
    title: str | None = None
    condition: dict[str, Any] | None = None


class _Skill(msgspec.Struct):
    intents: list[_Intent] = []
    entities: list[_Entity] = []
    counterexamples: list[msgspec.Raw] = []
    actions: list[_Action] = []
    language: str = ""
    workspace: _Skill | None = None


def read(source: Source, reading: Reading) -> None:
    outer = source.json(_Skill)
    skill = outer.workspace or outer
    reading.languages.add(base_language(skill.language or outer.language))
    for entity in skill.entities:
        _define(entity, reading)
    entities = {entity.entity for entity in skill.entities}
    titles = {intent: action.title for action in reversed(skill.actions) for intent in _intents_of(action.condition)}
    groups = [(titles.get(intent.intent) or intent.intent, intent.examples or []) for intent in skill.intents]
    patterns = []
    for intent, items in [*groups, (OUT_OF_SCOPE, skill.counterexamples)]:
        for origin, example in source.items(items, _Example, reading.bad_examples):
            text = example.text
            if not example.mentions and any(match["entity"] in entities for match in _REFERENCE.finditer(text)):
                patterns.append((origin, intent, text))
                continue
            with reading.bad_examples:
                spans = [Span(mention.entity, *mention.location) for mention in example.mentions or ()]
                for span in spans:  # an entity that has mentions is found by its context instead
                    reading.entities[span.name].is_closed = reading.entities[span.name].is_dictionary = False
                reading.add(origin, text, intent, offsets.settle_unit(text, spans, origin), may_nest=True)
    reading.after_all_files(partial(_add_filled, patterns, entities, reading))


def _intents_of(condition: Any) -> list[str]:
    """The intent may be one of several conditions that start an action."""
    match condition:
        case {"intent": str(intent)}:
            return [intent]
        case {"and": list(parts)} | {"or": list(parts)}:
            return [intent for part in parts for intent in _intents_of(part)]
    return []


def _define(entity: _Entity, reading: Reading) -> None:
    name = entity.entity
    if name.startswith("sys-") and not entity.values:
        reading.entities.add_builtin(name, WATSON.get(name))
        reading.entities.bind(name, name)
        return
    reading.entities[name].is_closed = reading.entities[name].is_dictionary = True
    reading.entities[name].is_exact = entity.fuzzy_match is False
    for value in entity.values or ():
        for pattern in value.patterns or ():
            reading.entities.add_pattern(name, pattern)
        if not value.patterns:  # with patterns, the value is only their label
            reading.entities.add_value(name, value.value, value.synonyms or ())


def _add_filled(patterns: list[tuple[str, str, str]], entities: set[str], reading: Reading) -> None:
    def fill(match: re.Match[str]) -> tree.Node | None:
        if (entity := match["entity"]) not in entities:
            return match[0]
        return tree.slot(entity, match["long"] or match["short"] or filling.values_node(entity, entity, reading))

    templates = [tree.Template(at, intent, filling.with_slots(text, _REFERENCE, fill)) for at, intent, text in patterns]
    # Few, so that they do not outweigh the intent's plain examples.
    filling.add_templates(templates, reading, per_intent=20)
