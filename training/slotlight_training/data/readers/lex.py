"""An Amazon Lex V2 bot, as exported or unzipped."""

from collections.abc import Iterator
from importlib.resources.abc import Traversable

import msgspec

from slotlight_training.data.archives import children
from slotlight_training.data.readers import amazon
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source


class _Utterance(msgspec.Struct):
    utterance: str


class _Intent(msgspec.Struct, rename="camel"):
    name: str
    sample_utterances: list[msgspec.Raw] | None = None
    parent_intent_signature: str | None = None


class _Elicitation(msgspec.Struct, rename="camel"):
    sample_utterances: list[msgspec.Raw] | None = None


class _Slot(msgspec.Struct, rename="camel"):
    name: str
    slot_type_name: str | None = None
    value_elicitation_setting: _Elicitation | None = None


class _Wording(msgspec.Struct):
    value: str


class _Value(msgspec.Struct, rename="camel"):
    sample_value: _Wording
    synonyms: list[_Wording] | None = None


class _Regex(msgspec.Struct):
    pattern: str


class _Selection(msgspec.Struct, rename="camel"):
    regex_filter: _Regex | None = None
    resolution_strategy: str | None = None


class _SlotType(msgspec.Struct, rename="camel"):
    name: str
    slot_type_values: list[_Value] | None = None
    value_selection_setting: _Selection | None = None


def is_bot(root: Traversable) -> bool:
    return (root / "BotLocales").is_dir() or ((root / "Manifest.json").is_file() and bool(_locales(root)))


def read(root: Traversable, reading: Reading) -> None:
    locales = _locales(root)
    # An export names no default, so English is taken if it is there.
    languages = reading.choose_language([locale.name for locale in locales], "en", "locales")
    for locale in locales:
        if locale.name in languages:
            for _, source in _parts(locale / "SlotTypes", "SlotType.json"):
                _define(source.json(_SlotType), reading)
            intents = [_intent(*part, reading) for part in _parts(locale / "Intents", "Intent.json")]
            amazon.add_intents(intents, reading)


def _locales(root: Traversable) -> list[Traversable]:
    return [locale for bot in (root, *children(root)) for locale in children(bot / "BotLocales") if locale.is_dir()]


def _parts(folder: Traversable, name: str) -> Iterator[tuple[Traversable, Source]]:
    return ((part, Source(part / name)) for part in children(folder) if (part / name).is_file())


def _define(kind: _SlotType, reading: Reading) -> None:
    for value in kind.slot_type_values or ():
        reading.entities.add_value(kind.name, value.sample_value.value, [one.value for one in value.synonyms or ()])
    selection = kind.value_selection_setting or _Selection()
    reading.entities[kind.name].is_closed = selection.resolution_strategy in ("TOP_RESOLUTION", "TopResolution")
    if selection.regex_filter:
        reading.entities.add_pattern(kind.name, selection.regex_filter.pattern)


def _intent(folder: Traversable, source: Source, reading: Reading) -> amazon.Intent:
    intent = source.json(_Intent)
    slots = [slot.json(_Slot) for _, slot in _parts(folder / "Slots", "Slot.json")]
    for slot in slots:
        if setting := slot.value_elicitation_setting:
            reading.leave_out(amazon.PROMPT_ANSWERS, len(setting.sample_utterances or ()))
    items = source.items(intent.sample_utterances or (), _Utterance, reading.bad_examples)
    name = amazon.FALLBACK if intent.parent_intent_signature == amazon.FALLBACK else intent.name
    types = {slot.name: slot.slot_type_name or slot.name for slot in slots}
    return amazon.Intent(name, [(origin, item.utterance) for origin, item in items], types)
