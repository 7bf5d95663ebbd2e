"""An Alexa skill's interaction model."""

import re
from functools import partial

import msgspec

from slotlight_training.data.readers import amazon
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source


class _Slot(msgspec.Struct):
    name: str
    type: str
    samples: list[str] | None = None


class _Intent(msgspec.Struct):
    name: str
    samples: list[msgspec.Raw] | None = None
    slots: list[_Slot] | None = None


class _Name(msgspec.Struct):
    value: str
    synonyms: list[str] | None = None


class _Value(msgspec.Struct):
    name: _Name


class _Type(msgspec.Struct):
    name: str
    values: list[_Value | str] | None = None


class _Model(msgspec.Struct, rename="camel"):
    """The language model, or one of the objects around it."""

    interaction_model: _Model | None = None
    language_model: _Model | None = None
    intents: list[_Intent] = []
    types: list[_Type] | None = None


def read(source: Source, reading: Reading) -> None:
    model = source.json(_Model)
    while inner := model.interaction_model or model.language_model:
        model = inner
    if not (locale := re.match(r"[a-z]{2}-[A-Z]{2}\b", source.file.name)):
        _add(model, source, reading)
        return
    if not reading.alexa_locales:
        reading.after_all_files(partial(_add_one_language, reading))
    reading.alexa_locales.append((locale[0], partial(_add, model, source, reading)))


def _add_one_language(reading: Reading) -> None:
    """A skill has a file for each locale and names no default, so English is taken if it is there."""
    chosen = reading.choose_language([locale for locale, _ in reading.alexa_locales], "en", "locales")
    for locale, add in reading.alexa_locales:
        if locale in chosen:
            add()


def _add(model: _Model, source: Source, reading: Reading) -> None:
    for kind in model.types or ():
        for value in kind.values or ():
            name = _Name(value) if isinstance(value, str) else value.name
            reading.entities.add_value(kind.name, name.value, name.synonyms or ())
    intents = []
    for intent in model.intents:
        slots = intent.slots or []
        reading.leave_out(amazon.PROMPT_ANSWERS, sum(len(slot.samples or ()) for slot in slots))
        samples = list(source.items(intent.samples or (), str, reading.bad_examples))
        intents.append(amazon.Intent(intent.name, samples, {slot.name: slot.type for slot in slots}))
    amazon.add_intents(intents, reading)
