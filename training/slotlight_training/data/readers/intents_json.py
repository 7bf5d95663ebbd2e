"""The intents.json of chatbot tutorials: each intent's `tag`, and its sentences as `patterns`."""

from collections.abc import Collection, Iterator
from typing import Any

import msgspec

from slotlight_training.data.faults import Fault
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source, decode_json

# The commonest first. No vendor fixes the names, so tutorials differ.
_NAME_KEYS = ("tag", "intent", "name", "label", "tags")
_TEXT_KEYS = (
    *("patterns", "pattern", "examples", "utterances", "input", "inputs", "questions", "sentences", "phrases"),
    *("training_phrases", "text"),
)


def is_intent(keys: Collection[str]) -> bool:
    """Whether an object with these keys is an intent with its sentences, and not one example."""
    lowered = {key.lower() for key in keys}
    return not (lowered.isdisjoint(_NAME_KEYS) or lowered.isdisjoint(("patterns", "examples", "utterances")))


def read(source: Source, reading: Reading) -> None:
    for origin, key, item in _items(source, reading):
        fields = {name.lower(): value for name, value in item.items()} if isinstance(item, dict) else {"text": item}
        name, texts = (next((fields[one] for one in keys if one in fields), None) for keys in (_NAME_KEYS, _TEXT_KEYS))
        name = key or (name[0] if isinstance(name, list) and len(name) == 1 else name)
        if not isinstance(name, str | int) or not isinstance(texts, list | str):
            reading.bad_examples.add(Fault(origin, 'the intent lacks its "tag" or its "patterns"', "give it both"))
            continue
        filled = [text for text in ([texts] if isinstance(texts, str) else texts) if str(text or "").strip()]
        reading.leave_out(f"intents with no examples ({name})", not filled)
        reading.leave_out("the entities of intents, which tutorials place in no one way", bool(fields.get("entities")))
        for entry in filled:
            text = entry.get("text") if isinstance(entry, dict) else entry
            with reading.bad_examples:
                if not isinstance(text, str | int):
                    raise Fault(origin, f"a pattern of {name} is no sentence", "write it as a string")
                reading.add(origin, str(text).strip(), str(name))


def _items(source: Source, reading: Reading) -> Iterator[tuple[str, str | None, Any]]:
    """Each intent's origin, its name if that is its key, and the rest of it."""
    if source.is_list or source.has_a_record_a_line:
        return ((origin, None, decode_json(item, object, origin)) for origin, item in source.records())
    fields = source.json(dict[str, msgspec.Raw])
    inner = fields.get("intents") or next((one for one in fields.values() if bytes(one).startswith(b"[")), None)
    if inner is not None and bytes(inner).startswith(b"["):
        items = decode_json(inner, list[msgspec.Raw], str(source.file))
        return ((origin, None, item) for origin, item in source.items(items, object, reading.bad_examples))
    named = fields if inner is None else decode_json(inner, dict[str, msgspec.Raw], str(source.file))
    return ((at, key, item) for key in named for at, item in source.items([named[key]], object, reading.bad_examples))
