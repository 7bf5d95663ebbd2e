"""An app exported from LUIS as JSON, schemas 1 to 7, or its batch of test utterances."""

import re
from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from slotlight.text.normal import base_language
from slotlight_training.data import offsets
from slotlight_training.data.builtins import AZURE
from slotlight_training.data.dataset import OUT_OF_SCOPE, Span
from slotlight_training.data.faults import Fault
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source

_TOKEN = re.compile(r"[^\W_]+|\S")


class _Label(msgspec.Struct, rename="camel"):
    entity: str
    start_pos: int
    end_pos: int
    role: str | None = None
    children: list[_Label] | None = None


class _Utterance(msgspec.Struct):
    text: str
    intent: str
    entities: list[_Label] | None = None


class _Feature(msgspec.Struct, rename="camel"):
    model_name: str | None = None
    is_required: bool = False


class _SubList(msgspec.Struct, rename={"value": "canonicalForm", "synonyms": "list"}):
    value: str
    synonyms: list[str] | None = None


class _Entity(msgspec.Struct, rename="camel"):
    name: str
    children: list[_Entity | str] | None = None
    instance_of: str | None = None
    features: list[_Feature] | None = None
    sub_lists: list[_SubList] = []
    regex_pattern: str = ""


class _App(msgspec.Struct, rename={"closed_lists": "closedLists", "prebuilt": "prebuiltEntities"}):
    utterances: list[msgspec.Raw] = []
    luis_schema_version: str = ""
    culture: str = ""
    entities: list[_Entity] = []
    composites: list[_Entity] = []
    closed_lists: list[_Entity] = []
    regex_entities: list[_Entity] = []
    prebuilt: list[_Entity] = []
    bing_entities: list[str] = []
    patterns: list[msgspec.Raw] = []
    phraselists: list[msgspec.Raw] = []
    model_features: list[msgspec.Raw] = []
    regex_features: list[msgspec.Raw] = []


def read(source: Source, reading: Reading) -> None:
    app = _App(source.json(list[msgspec.Raw])) if source.is_list else source.json(_App)
    reading.languages.add(base_language(app.culture))
    for origin, utterance in source.items(app.utterances, _Utterance, reading.bad_examples):
        with reading.bad_examples:
            text, spans = utterance.text, list(_spans(utterance.entities))
            if app.luis_schema_version.startswith("1."):
                spans = _from_tokens(text, spans, origin)
            else:
                spans = offsets.settle_unit(text, spans, origin, likelier="UTF-16")
            intent = OUT_OF_SCOPE if utterance.intent == "None" else utterance.intent
            reading.add(origin, text, intent, spans, may_nest=True)
    for entity in app.closed_lists:
        for entry in entity.sub_lists:
            reading.entities.add_value(entity.name, entry.value, entry.synonyms or ())
    for entity in app.regex_entities:
        reading.entities.add_pattern(entity.name, entity.regex_pattern)
    for name in [entity.name for entity in app.prebuilt] + app.bing_entities:
        reading.entities.add_builtin(name, AZURE.get(name))
        reading.entities.bind(name, name)
    lexicons = {entity.name for entity in app.closed_lists + app.regex_entities}
    for name in lexicons:
        reading.entities[name].is_closed = reading.entities[name].is_dictionary = True
    for entity in app.entities:
        _bind(entity, lexicons, reading)
    for composite in app.composites:
        # A composite of one entity is that entity under another name, as From is an Airport.
        match composite.children:
            case [str(child) | _Entity(name=child)]:
                reading.entities.bind(composite.name, child)
                reading.entities[composite.name].is_partial = True  # it is learned, and found without its child too
    reading.leave_out("sentence patterns", len(app.patterns))
    reading.leave_out("phrase list and regex features", len(app.phraselists + app.model_features + app.regex_features))


def _spans(labels: list[_Label] | None) -> Iterator[Span]:
    for label in labels or ():
        yield from _spans(label.children)
        name, _, child = label.entity.partition("::")  # hierarchical entities came before roles
        yield Span(name, label.start_pos, label.end_pos + 1, label.role or child or None)


def _from_tokens(text: str, spans: list[Span], origin: str) -> list[Span]:
    """Schema 1 counts tokens, and each punctuation mark is one."""
    tokens = list(_TOKEN.finditer(text))
    for span in spans:
        if not 0 <= span.start < span.end <= len(tokens):
            cause = f"the slot {span.name} runs from token {span.start} to {span.end - 1} of {len(tokens)}"
            raise Fault(origin, cause, "label it again")
    return [replace(span, start=tokens[span.start].start(), end=tokens[span.end - 1].end()) for span in spans]


def _bind(entity: _Entity, lexicons: set[str], reading: Reading) -> None:
    features = [f.model_name for f in entity.features or () if f.is_required or f.model_name in lexicons]
    for name in filter(None, [entity.instance_of, *features]):
        reading.entities.bind(entity.name, name)
    if features and not (entity.instance_of or any(feature.is_required for feature in entity.features or ())):
        reading.entities[entity.name].is_partial = True  # a feature that is not required is only a hint
    for child in entity.children or ():
        if isinstance(child, _Entity):
            _bind(child, lexicons, reading)
