"""The intents.json of chatbot tutorials: each intent's `tag`, and its sentences as `patterns`."""

from typing import Any

import msgspec

from slotlight_training.data.faults import Fault
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source

# The commonest first. No vendor fixes the names, so tutorials differ.
_NAME_KEYS = ("tag", "intent", "name")
_TEXT_KEYS = ("patterns", "text", "examples", "utterances", "samples")


class _File(msgspec.Struct):
    intents: list[msgspec.Raw]


def read(source: Source, reading: Reading) -> None:
    items = source.json(list[msgspec.Raw]) if source.is_list else source.json(_File).intents
    for origin, intent in source.items(items, dict[str, Any], reading.bad_examples):
        name, texts = (next((intent[key] for key in keys if key in intent), None) for keys in (_NAME_KEYS, _TEXT_KEYS))
        name = name[0] if isinstance(name, list) and len(name) == 1 else name
        if not isinstance(name, str | int) or not isinstance(texts, list | str):
            reading.bad_examples.add(Fault(origin, 'the intent lacks its "tag" or its "patterns"', "give it both"))
            continue
        filled = [text for text in ([texts] if isinstance(texts, str) else texts) if str(text or "").strip()]
        reading.leave_out(f"intents with no examples ({name})", not filled)
        for text in filled:
            with reading.bad_examples:
                if not isinstance(text, str | int):
                    raise Fault(origin, f"a pattern of {name} is no sentence", "write it as a string")
                reading.add(origin, str(text).strip(), str(name))
