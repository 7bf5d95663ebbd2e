"""A Dialogflow CX agent, exported as a JSON package."""

from importlib.resources.abc import Traversable
from urllib.parse import unquote

import msgspec

from slotlight_training.data import chunks
from slotlight_training.data.archives import children, json_files
from slotlight_training.data.dataset import OUT_OF_SCOPE
from slotlight_training.data.readers import dialogflow
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source


class _Parameter(msgspec.Struct, rename="camel"):
    id: str
    entity_type: str = ""


class _Definition(msgspec.Struct, rename="camel"):
    """What agent.json, an intent's own file or an entity type's own file says."""

    display_name: str = ""
    default_language_code: str = ""
    is_fallback: bool = False
    parameters: list[_Parameter] = []
    kind: str = ""
    auto_expansion_mode: str = ""


class _Part(msgspec.Struct, rename="camel"):
    text: str = ""
    parameter_id: str | None = None


class _Phrase(msgspec.Struct):
    parts: list[_Part]


class _Content(msgspec.Struct, rename="camel"):
    training_phrases: list[msgspec.Raw] = []
    entities: list[msgspec.Raw] = []


def is_agent(root: Traversable) -> bool:
    return any((folder / "trainingPhrases").is_dir() for folder in children(root / "intents"))


def read(root: Traversable, reading: Reading) -> None:
    contents = [
        (folder, file)
        for kind, inner in (("intents", "trainingPhrases"), ("entityTypes", "entities"))
        for folder in children(root / kind)
        for file in json_files(folder / inner)
    ]
    agent = Source(root / "agent.json").json(_Definition) if (root / "agent.json").is_file() else _Definition()
    languages = reading.choose_language([_language(file) for _, file in contents], agent.default_language_code)
    for folder, file in contents:
        if _language(file) not in languages:
            continue
        with reading.faults:
            # Its name may differ from the folder's.
            definition = next((Source(own).json(_Definition) for own in json_files(folder)), _Definition())
            definition.display_name = (definition.display_name or unquote(folder.name)).strip()
            source = Source(file)
            content = source.json(_Content)
            _add_phrases(source, content.training_phrases, definition, reading)
            if definition.kind:
                expands = definition.auto_expansion_mode == "AUTO_EXPANSION_MODE_DEFAULT"
                reading.entities[definition.display_name].is_closed = not expands
            are_patterns = definition.kind == "KIND_REGEXP"
            dialogflow.add_entries(
                source, content.entities, definition.display_name, reading, are_patterns=are_patterns
            )


def _language(file: Traversable) -> str:
    return file.name.removesuffix(".json")


def _add_phrases(source: Source, items: list[msgspec.Raw], intent: _Definition, reading: Reading) -> None:
    for parameter in intent.parameters:
        dialogflow.bind(parameter.id, parameter.entity_type, reading)
    for origin, phrase in source.items(items, _Phrase, reading.bad_examples):
        with reading.bad_examples:
            text, spans = chunks.join(chunks.Chunk(part.text, part.parameter_id or None) for part in phrase.parts)
            reading.add(origin, text, OUT_OF_SCOPE if intent.is_fallback else intent.display_name, spans)
