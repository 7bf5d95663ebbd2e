"""Snips NLU's JSON data set."""

import msgspec

from slotlight.text.normal import base_language
from slotlight_training.data import chunks
from slotlight_training.data.readers import snips
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source


class _Chunk(msgspec.Struct):
    text: str
    entity: str | None = None
    slot_name: str | None = None


class _Utterance(msgspec.Struct):
    data: list[_Chunk]


class _Intent(msgspec.Struct):
    utterances: list[msgspec.Raw]


class _Value(msgspec.Struct):
    value: str
    synonyms: list[str] = []


class _Entity(snips.Entity):
    data: tuple[_Value, ...] = ()


class _File(msgspec.Struct):
    intents: dict[str, _Intent]
    entities: dict[str, _Entity] = {}
    language: str = ""


def read(source: Source, reading: Reading) -> None:
    file = source.json(_File)
    reading.languages.add(base_language(file.language))
    for name, entity in file.entities.items():
        entity.define(name, ([entry.value, *entry.synonyms] for entry in entity.data), reading)
    for name, intent in file.intents.items():
        for origin, utterance in source.items(intent.utterances, _Utterance, reading.bad_examples):
            for chunk in utterance.data:
                if chunk.entity:
                    snips.bind(chunk.slot_name or chunk.entity, chunk.entity, reading)
            text, spans = chunks.join(chunks.Chunk(c.text, c.slot_name or c.entity or None) for c in utterance.data)
            with reading.bad_examples:
                reading.add(origin, text, name, spans)
