"""The JSON of Rasa NLU 0.x and 1.x."""

import msgspec

from slotlight_training.data.dataset import Span
from slotlight_training.data.readers import rasa
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source


class _Entity(rasa.Label):
    start: int
    end: int


class _Example(msgspec.Struct):
    text: str
    intent: str | None = None
    entities: list[_Entity] | None = None


class _Synonyms(msgspec.Struct):
    value: str
    synonyms: list[str] = []


class _Regex(msgspec.Struct):
    name: str
    pattern: str


class _Lookup(msgspec.Struct):
    name: str
    elements: list[str] | str = []


class _Data(msgspec.Struct):
    common_examples: list[msgspec.Raw] = []
    intent_examples: list[msgspec.Raw] = []
    entity_examples: list[msgspec.Raw] = []
    entity_synonyms: list[_Synonyms] = []
    regex_features: list[_Regex] = []
    lookup_tables: list[_Lookup] = []


class _File(msgspec.Struct):
    rasa_nlu_data: _Data


def read(source: Source, reading: Reading) -> None:
    data = source.json(_File).rasa_nlu_data
    examples = data.common_examples + data.intent_examples + data.entity_examples
    for origin, example in source.items(examples, _Example, reading.faults):
        spans = []
        for entity in example.entities or ():
            chunk = entity.chunk(example.text[entity.start : entity.end], reading)
            spans.append(Span(entity.entity, entity.start, entity.end, chunk.role, chunk.value))
        with reading.faults:
            intent = rasa.intent_name(example.intent, reading) if example.intent else None
            reading.add(origin, example.text, intent, spans, may_nest=True)
    for entry in data.entity_synonyms:
        reading.entities.add_synonyms(entry.value, entry.synonyms)
    for regex in data.regex_features:
        reading.entities.add_pattern(regex.name, regex.pattern)
    for lookup in data.lookup_tables:
        if isinstance(lookup.elements, str):
            reading.leave_out(f"lookup tables kept in another file ({lookup.elements})")
        else:
            for element in lookup.elements:
                reading.entities.add_value(lookup.name, element)
