"""A Dialogflow ES agent, as exported or unzipped."""

import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import NamedTuple

import msgspec

from slotlight.text.normal import base_language
from slotlight_training.data import chunks
from slotlight_training.data.builtins import DIALOGFLOW
from slotlight_training.data.dataset import OUT_OF_SCOPE
from slotlight_training.data.faults import Fault
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import MAX_BYTES, Source

MAX_MEMBERS = 20_000

_CONTENT_FILE = re.compile(r"(?P<stem>[^.].*)_(?:usersays|entries)_(?P<language>[a-zA-Z]{2,3}(?:-\w+)?)\.json")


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


def read(path: Path, reading: Reading) -> None:
    if path.is_dir():
        return _read_agent(path, reading)
    try:
        with zipfile.ZipFile(path) as archive:
            _check_size(archive, path)
            root = zipfile.Path(archive)
            _read_agent(next(filter(is_agent, root.iterdir()), root) if not is_agent(root) else root, reading)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise Fault(str(path), f"the zip cannot be read ({error})", "export it again, or unzip it yourself") from None


def _check_size(archive: zipfile.ZipFile, path: Path) -> None:
    members = archive.infolist()
    if len(members) > MAX_MEMBERS or sum(member.file_size for member in members) > MAX_BYTES:
        cause = f"the zip holds more than {MAX_MEMBERS:,} files or {MAX_BYTES >> 20} MiB"
        raise Fault(str(path), cause, "unzip it, and give the folder")
    # zipfile does not bound what the other methods expand to.
    if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
        raise Fault(str(path), "the zip is not compressed with deflate", "unzip it, and give the folder")


def _contents(folder: Traversable) -> Iterator[_Content]:
    for file in sorted(folder.iterdir(), key=lambda file: file.name) if folder.is_dir() else ():
        if match := _CONTENT_FILE.fullmatch(file.name):
            yield _Content(file, match["stem"], base_language(match["language"]), folder / f"{match['stem']}.json")


def _definition(file: Traversable) -> _Definition:
    return Source(file).json(_Definition) if file.is_file() else _Definition()


def _read_agent(root: Traversable, reading: Reading) -> None:
    intents, entities = list(_contents(root / "intents")), list(_contents(root / "entities"))
    languages = Counter(content.language for content in intents + entities)
    if not languages:
        cause = "this is no Dialogflow ES agent: it has no intents/*_usersays_*.json"
        raise Fault(str(root), cause, "give the agent's export, or unzip other data first")
    language = base_language(_definition(root / "agent.json").language)
    language = language if language in languages else languages.most_common()[0][0]
    reading.languages.add(language)
    for contents, read_content in ((intents, _read_phrases), (entities, _read_entries)):
        for content in contents:
            if content.language != language:
                reading.leave_out(f"files in another language than {language} ({content.language})")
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
    for origin, phrase in source.items(source.json(list[msgspec.Raw]), _Phrase, reading.faults):
        if phrase.is_template:
            reading.leave_out("sentence patterns")
            continue
        text, spans = chunks.join(
            chunks.Chunk(chunk.text, bind(chunk.alias, chunk.meta, reading)) for chunk in phrase.data
        )
        with reading.faults:
            reading.add(origin, text, OUT_OF_SCOPE if intent.fallback_intent else intent.name, spans)


def bind(parameter: str | None, entity_type: str | None, reading: Reading) -> str | None:
    """Bind a parameter to a type such as `@sys.date`, and give the name of its slot, if it makes one."""
    entity = (entity_type or "").removeprefix("@")
    if entity in ("", "sys.ignore"):
        return None
    slot = parameter or entity.removeprefix("sys.")
    reading.entities.bind(slot, entity)
    if entity.startswith("sys.") and entity != "sys.any":
        reading.entities.add_builtin(entity, DIALOGFLOW.get(entity))
    return slot


def _read_entries(source: Source, entity: _Definition, reading: Reading) -> None:
    for _, entry in source.items(source.json(list[msgspec.Raw]), _Entry, reading.faults):
        if entity.is_regexp:
            reading.entities.add_pattern(entity.name, entry.value)
        elif re.search(r"(?<!\S)@\w", entry.value):
            reading.leave_out("entries of composite entities")
        else:
            reading.entities.add_value(entity.name, entry.value, entry.synonyms)
