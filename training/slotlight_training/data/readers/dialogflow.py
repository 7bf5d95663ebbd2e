"""A Dialogflow ES agent, as exported or unzipped."""

import re
from collections.abc import Iterator
from importlib.resources.abc import Traversable
from itertools import filterfalse
from typing import NamedTuple

import msgspec

from slotlight_training.data import chunks
from slotlight_training.data.archives import children
from slotlight_training.data.builtins import DIALOGFLOW
from slotlight_training.data.dataset import OUT_OF_SCOPE
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source

_CONTENT_FILE = re.compile(r"(?P<stem>[^.].*)_(?:usersays|entries)_(?P<language>[a-zA-Z]{2,3}(?:-\w+)?)\.json")
_REFERENCE = re.compile(r"(?<!\S)@\w")


class _Parameter(msgspec.Struct, rename="camel"):
    name: str = ""
    data_type: str | None = None


class _Response(msgspec.Struct):
    parameters: list[_Parameter] = []


class _Definition(msgspec.Struct, rename="camel"):
    """What agent.json, an intent's own file or an entity's own file says."""

    name: str = ""
    language: str = ""
    fallback_intent: bool = False
    contexts: list[msgspec.Raw] = []
    responses: list[_Response] = []
    is_regexp: bool = False
    automated_expansion: bool | None = None


class _Chunk(msgspec.Struct):
    text: str = ""
    alias: str | None = None
    meta: str | None = None


class _Phrase(msgspec.Struct, rename="camel"):
    data: list[_Chunk]
    is_template: bool = False


class _Entry(msgspec.Struct):
    value: str
    synonyms: list[str] = []


class _Content(NamedTuple):
    """A file of phrases or entries in one language, and the file that names their intent or entity."""

    file: Traversable
    stem: str
    language: str
    definition: Traversable


def is_agent(folder: Traversable) -> bool:
    return any(_contents(folder / "intents")) or any(_contents(folder / "entities"))


def _contents(folder: Traversable) -> Iterator[_Content]:
    for file in children(folder):
        if match := _CONTENT_FILE.fullmatch(file.name):
            yield _Content(file, match["stem"], match["language"], folder / f"{match['stem']}.json")


def _definition(file: Traversable) -> _Definition:
    return Source(file).json(_Definition) if file.is_file() else _Definition()


def read(root: Traversable, reading: Reading) -> None:
    intents, entities = list(_contents(root / "intents")), list(_contents(root / "entities"))
    found = [content.language for content in intents + entities]
    languages = reading.choose_language(found, _definition(root / "agent.json").language)
    for contents, read_content in ((intents, _read_phrases), (entities, _read_entries)):
        for content in contents:
            if content.language not in languages:
                continue
            with reading.faults:
                definition = _definition(content.definition)
                definition.name = definition.name or content.stem
                read_content(Source(content.file), definition, reading)


def _read_phrases(source: Source, intent: _Definition, reading: Reading) -> None:
    reading.leave_out("input contexts of intents", len(intent.contexts))
    for response in intent.responses:
        for parameter in response.parameters:
            bind(parameter.name, parameter.data_type, reading)
    for origin, phrase in source.items(source.json(list[msgspec.Raw]), _Phrase, reading.bad_examples):
        if phrase.is_template:
            reading.leave_out("sentence patterns")
            continue
        text, spans = chunks.join(
            chunks.Chunk(chunk.text, bind(chunk.alias, chunk.meta, reading)) for chunk in phrase.data
        )
        with reading.bad_examples:
            reading.add(origin, text, OUT_OF_SCOPE if intent.fallback_intent else intent.name, spans)


def bind(parameter: str | None, entity_type: str | None, reading: Reading) -> str | None:
    """Bind a parameter to a type such as `@sys.date`, and give the name of its slot, if it makes one."""
    entity = (entity_type or "").removeprefix("@")
    if entity in ("", "sys.ignore"):
        return None
    slot = parameter or entity.removeprefix("sys.")
    reading.entities.bind(slot, entity)
    _declare(entity, reading)
    return slot


def _declare(entity: str, reading: Reading) -> None:
    if entity.startswith("sys.") and entity != "sys.any":
        reading.entities.add_builtin(entity, DIALOGFLOW.get(entity))


def _read_entries(source: Source, entity: _Definition, reading: Reading) -> None:
    reading.entities[entity.name].is_closed = entity.automated_expansion is False
    add_entries(source, source.json(list[msgspec.Raw]), entity.name, reading, are_patterns=entity.is_regexp)


def add_entries(source: Source, items: list[msgspec.Raw], entity: str, reading: Reading, *, are_patterns: bool) -> None:
    for _, entry in source.items(items, _Entry, reading.faults):
        if are_patterns:
            reading.entities.add_pattern(entity, entry.value)
        elif other := re.fullmatch(r"@([\w.-]+)(?::[\w-]+)?", entry.value.strip()):
            _declare(other[1], reading)
            reading.entities[entity].included.append(other[1])
        elif _REFERENCE.search(entry.value):
            reading.leave_out("entries of composite entities")
            reading.entities[entity].is_partial = True
        else:
            reading.entities.add_value(entity, entry.value, filterfalse(_REFERENCE.search, entry.synonyms))
            reading.entities[entity].is_partial |= any(map(_REFERENCE.search, entry.synonyms))
