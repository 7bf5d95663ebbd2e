"""Telling a file's format from its content. Its suffix only decides whose message a broken file gets."""

import re
from contextlib import suppress
from typing import Any

import msgspec

from slotlight_training.data import unread, yaml_tree
from slotlight_training.data.faults import Fault, Unread
from slotlight_training.data.formats import Format
from slotlight_training.data.readers import (
    clinc,
    conll,
    intents_json,
    rasa_markdown,
    rasa_project,
    rasa_yaml,
    rhasspy,
    rows,
)
from slotlight_training.data.source import Source, decode_json, suffix_of

_YAML_KEY = re.compile(r"""^["']?(?:nlu["']?: *(?:$|[#\[])|type["']?: *["']?(?:intent|entity)\b)""", re.MULTILINE)
_JSON_START = re.compile(r'\s*(?:\{\s*["}]|\[\s*\{)')
_MARKDOWN_STORY = re.compile(r"^##.*\n+\* .*\n\s+- ", re.MULTILINE)
_ALEXA_KEY = re.compile(rb'"samples"\s*:\s*\[')
_WATSON_EXAMPLE = re.compile(rb'"examples"\s*:\s*\[\s*\{')
_SNIPS_UTTERANCE = re.compile(rb'"utterances"\s*:\s*\[\s*\{')
_JSON_LINES = (".jsonl", ".ndjson")


def detect(source: Source) -> Format | None:
    """The format, if the file shows one. Raises `Unread` for a file of a kind that is known, but not read."""
    suffix = suffix_of(source.file.name)
    if not source.lines:
        return "native" if suffix in _JSON_LINES else None  # a review log starts empty
    if suffix in (".yml", ".yaml") or _YAML_KEY.search(source.text):
        return _detect_yaml(source)
    if suffix in (".json", *_JSON_LINES) or _JSON_START.match(source.text):
        return _detect_records(source, suffix) or _detect_json(source)
    if suffix in (".csv", ".tsv", ".tab"):
        return "conll" if conll.looks_like(source) and "," not in source.lines[0] else "csv"
    if rasa_markdown.looks_like(source):
        return "rasa-markdown"
    if _MARKDOWN_STORY.search(source.text):
        raise Unread(str(source.file), *unread.RASA_STORIES)
    if conll.looks_like(source):
        return "conll"
    return "rhasspy" if rhasspy.looks_like(source) else None


def _detect_yaml(source: Source) -> Format | None:
    documents = [document for document in yaml_tree.documents(source) if isinstance(document, dict)]
    keys = {key for document in documents for key in document}
    if any(isinstance(nlu := document.get("nlu"), dict) and "url" in nlu for document in documents):
        raise Unread(str(source.file), *unread.RASA_SETTINGS)
    if keys & rasa_yaml.KEYS:
        return "rasa-yaml"
    if "utterances" in keys or {"type", "name"} <= keys:
        return "snips-yaml"
    if keys & {"lists", "expansion_rules", "skip_words"} or any(_has_sentences(document) for document in documents):
        return "hassil"
    if any(map(rasa_project.is_domain, documents)):
        return "rasa-yaml"
    unread.refuse_keys(str(source.file), keys)
    return None


def _has_sentences(document: dict[str, Any]) -> bool:
    intents = document.get("intents")
    return isinstance(intents, dict) and any(isinstance(one, dict) and "data" in one for one in intents.values())


def _detect_records(source: Source, suffix: str) -> Format | None:
    """A format of one example to a line, or to an item of a list."""
    with suppress(Fault, StopIteration):
        origin, line = next(source.records())
        keys = decode_json(line, dict[str, msgspec.Raw], origin).keys()
        if "intents" in keys and "text" not in keys and not source.is_list and len(source.lines) == 1:
            return None  # a whole app, minified
        if "annot_utt" in keys:
            return "massive"
        if _is_task(set(keys)):
            return "label-studio"
        if source.is_list and keys & {"text", "intent"} and "slots" not in keys:
            if '"startPos"' in source.text:
                return "luis"
            if keys <= {"text", "intent", "entities", "language", "dataset"} and (
                keys & {"language", "dataset"} or '"category"' in source.text
            ):
                return "clu"
        if intents_json.is_intent(keys):
            return "intents-json"
        if keys & {"text", "slot", "format", "tokens"} or rows.is_another_tools(dict.fromkeys(keys)):
            return "native"
    return "native" if suffix in _JSON_LINES else None


def _is_task(keys: set[str]) -> bool:
    return "data" in keys and not keys.isdisjoint({"annotations", "completions", "predictions"})


def _detect_json(source: Source) -> Format | None:
    if source.is_list:
        unread.refuse_keys(str(source.file), _first_keys(source.json(msgspec.Raw)))
        return None
    fields = source.json(dict[str, msgspec.Raw])
    keys = set(fields)
    intents = bytes(fields.get("intents", b""))
    intent_keys = _first_keys(intents)
    signs: dict[Format, object] = {
        "alexa": keys & {"interactionModel", "languageModel"} or (intent_keys and _ALEXA_KEY.search(intents)),
        "rasa-json": "rasa_nlu_data" in keys,
        "clu": "projectFileVersion" in keys,
        "luis": keys & {"luis_schema_version", "utterances"},
        "label-studio": _is_task(keys),
        "watson": keys & {"dialog_nodes", "counterexamples", "workspace"}
        or ("intent" in intent_keys and _WATSON_EXAMPLE.search(intents)),
        "hassil": not intent_keys and b'"data"' in intents and b'"sentences"' in intents and "entities" not in keys,
        "snips-json": intents.startswith(b"{") and ("entities" in keys or _SNIPS_UTTERANCE.search(intents)),
        "intents-json": intents or any(map(_holds_patterns, fields.values())),
        "clinc": keys & set(clinc.KEYS),
    }
    if format := next((format for format, sign in signs.items() if sign), None):
        return format
    unread.refuse_keys(str(source.file), keys)
    return None


def _holds_patterns(value: msgspec.Raw) -> bool:
    """A tutorial's list of intents under another key, or one intent under its name."""
    keys = _first_keys(value) or _first_keys(b"[%b]" % bytes(value)) | {"name"}
    return intents_json.is_intent(keys) and {"patterns", "responses"} <= set(map(str.lower, keys))


def _first_keys(items: msgspec.Raw | bytes) -> set[str]:
    """The keys of the first item, if this is a list of objects."""
    with suppress(msgspec.DecodeError, IndexError):
        first = msgspec.json.decode(items, type=list[msgspec.Raw])[0]
        return set(msgspec.json.decode(first, type=dict[str, msgspec.Raw]))
    return set()
