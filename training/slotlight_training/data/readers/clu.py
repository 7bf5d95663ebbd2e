"""A project of Azure's Conversational Language Understanding, or its file of utterances."""

from typing import Any

import msgspec

from slotlight.text.normal import base_language
from slotlight_training.data import offsets
from slotlight_training.data.builtins import AZURE
from slotlight_training.data.dataset import OUT_OF_SCOPE
from slotlight_training.data.faults import Unread
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source
from slotlight_training.data.splits import split_named


class _Utterance(msgspec.Struct):
    text: str
    intent: str
    language: str | None = None
    dataset: str | None = None
    entities: list[Any] | None = None


class _Synonyms(msgspec.Struct):
    values: list[str] | None = None
    language: str | None = None


class _Sublist(msgspec.Struct, rename="camel"):
    list_key: str
    synonyms: list[_Synonyms] | None = None


class _Part(msgspec.Struct, rename="camel"):
    """An entity's list or regex component, one expression of the latter, or one prebuilt component."""

    sublists: list[_Sublist] | None = None
    expressions: list[_Part] | None = None
    regex_pattern: str = ""
    category: str = ""


class _Entity(msgspec.Struct, rename={"listed": "list", "required": "requiredComponents"}):
    category: str
    listed: _Part | None = None
    regex: _Part | None = None
    prebuilts: list[_Part] | None = None
    required: list[str] | None = None


class _Assets(msgspec.Struct):
    utterances: list[msgspec.Raw] = []
    entities: list[_Entity] | None = None


class _Metadata(msgspec.Struct, rename="camel"):
    project_kind: str = "Conversation"
    language: str = ""


class _Project(msgspec.Struct):
    assets: _Assets = msgspec.field(default_factory=_Assets)
    metadata: _Metadata = msgspec.field(default_factory=_Metadata)


def read(source: Source, reading: Reading) -> None:
    project = _Project(_Assets(source.json(list[msgspec.Raw]))) if source.is_list else source.json(_Project)
    if (kind := project.metadata.project_kind).strip().lower() != "conversation":
        raise Unread(str(source.file), f"an Azure {kind} project, which is not read", "give a Conversation project")
    utterances = list(source.items(project.assets.utterances, _Utterance, reading.bad_examples))
    default = project.metadata.language
    found = [utterance.language or default for _, utterance in utterances]
    languages = reading.choose_language(found, default, "examples")
    # With nothing marked as Test, a file that the user names can serve as any split.
    has_splits = len({(utterance.dataset or "train").lower() for _, utterance in utterances}) > 1
    for origin, utterance in utterances:
        if (utterance.language or default) not in languages:
            continue
        with reading.bad_examples:
            spans = offsets.read_spans(utterance.text, utterance.entities or [], origin, reading, "UTF-16")
            intent = OUT_OF_SCOPE if utterance.intent == "None" else utterance.intent
            split = split_named(utterance.dataset or "train", origin) if has_splits else None
            reading.add(origin, utterance.text, intent, spans, split, may_nest=True)
    learned = {span.name for example in reading.examples for span in example.slots}
    for entity in project.assets.entities or ():
        _say_how_it_is_found(entity, entity.category in learned, reading)
        _define(entity, {"", *map(base_language, [*languages] or [default])}, reading)


def _define(entity: _Entity, languages: set[str], reading: Reading) -> None:
    for sublist in (entity.listed or _Part()).sublists or ():
        own = [one for one in sublist.synonyms or () if base_language(one.language or "") in languages]
        reading.entities.add_value(
            entity.category, sublist.list_key, [text for one in own for text in one.values or ()]
        )
    for expression in (entity.regex or _Part()).expressions or ():
        reading.entities.add_pattern(entity.category, expression.regex_pattern)
    for prebuilt in entity.prebuilts or ():
        reading.entities.add_builtin(prebuilt.category, AZURE.get(prebuilt.category))
        reading.entities.bind(entity.category, prebuilt.category)


def _say_how_it_is_found(entity: _Entity, is_learned: bool, reading: Reading) -> None:
    """If any components are required, the others find nothing alone."""
    has = {"learned": is_learned, "list": entity.listed, "regex": entity.regex, "prebuilts": entity.prebuilts}
    finders = {name.lower() for name in entity.required or ()} or {name for name in has if has[name]}
    reading.entities[entity.category].is_closed = finders <= {"list", "regex"}
    reading.entities[entity.category].is_dictionary = bool(finders & {"list", "regex"})
