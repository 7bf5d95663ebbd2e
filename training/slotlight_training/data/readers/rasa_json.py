"""The JSON of Rasa NLU 0.x and 1.x."""

from typing import Any

import msgspec

from slotlight_training.data import offsets
from slotlight_training.data.readers import rasa
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source


class _Example(msgspec.Struct):
    text: str
    intent: str | None = None
    entities: list[Any] | None = None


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
    for origin, example in source.items(examples, _Example, reading.bad_examples):
        with reading.bad_examples:
            spans = offsets.read_spans(example.text, example.entities or [], origin, reading)
            intent = rasa.intent_name(example.intent, reading) if example.intent else None
            reading.add(origin, example.text, intent, spans, may_nest=True)
    for entry in data.entity_synonyms:
        rasa.add_block("synonym", entry.value, entry.synonyms, reading)
    for regex in data.regex_features:
        rasa.add_block("regex", regex.name, [regex.pattern], reading)
    for lookup in data.lookup_tables:
        if isinstance(lookup.elements, str):
            reading.leave_out(f"lookup tables kept in another file ({lookup.elements})")
        else:
            rasa.add_block("lookup", lookup.name, lookup.elements, reading)
