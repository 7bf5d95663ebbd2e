"""Telling a file's format from its content. Its suffix only decides whose message a broken file gets."""

import re
from contextlib import suppress
from pathlib import Path

import msgspec

from slotlight_training.data import yaml_tree
from slotlight_training.data.faults import Fault
from slotlight_training.data.formats import Format
from slotlight_training.data.readers import clinc, conll, rasa_yaml
from slotlight_training.data.source import Source, decode_json

_YAML_KEY = re.compile(r"""^["']?(?:nlu["']?: *(?:$|[#\[])|type["']?: *["']?(?:intent|entity)\b)""", re.MULTILINE)
_RASA_MARKDOWN = re.compile(r"^## *intent:", re.MULTILINE)
_JSON_START = re.compile(r'\s*(?:\{\s*["}]|\[\s*\{)')


def detect(source: Source) -> Format | None:
    """The format, if the file shows one."""
    suffix = Path(source.file.name).suffix.lower()
    if not source.lines:
        return None
    if suffix in (".yml", ".yaml") or _YAML_KEY.search(source.text):
        return _detect_yaml(source)
    if suffix in (".json", ".jsonl", ".ndjson") or _JSON_START.match(source.text):
        return _detect_json_lines(source, suffix) or _detect_json(source)
    if _RASA_MARKDOWN.search(source.text):
        fix = "convert it with Rasa 2: rasa data convert nlu -f yaml --data FILE --out FOLDER"
        raise Fault(str(source.file), "Rasa's Markdown format is not supported", fix)
    if conll.looks_like(source):
        return "conll"
    return "csv" if suffix in (".csv", ".tsv") else None


def _detect_yaml(source: Source) -> Format | None:
    keys = {key for document in yaml_tree.documents(source) if isinstance(document, dict) for key in document}
    if keys & rasa_yaml.KEYS:
        return "rasa-yaml"
    return "snips-yaml" if "utterances" in keys or {"type", "name"} <= keys else None


def _detect_json_lines(source: Source, suffix: str) -> Format | None:
    with suppress(Fault, StopIteration):
        origin, line = next(source.records())
        keys = decode_json(line, dict[str, msgspec.Raw], origin).keys()
        if "annot_utt" in keys:
            return "massive"
        if keys & {"text", "slot", "format"}:
            return "native"
    return "native" if suffix in (".jsonl", ".ndjson") else None


def _detect_json(source: Source) -> Format | None:
    if source.text.lstrip().startswith("["):
        source.json(msgspec.Raw)  # a broken list is a fault, not a file of something else
        return None
    keys = source.json(dict[str, msgspec.Raw]).keys()
    if keys & {"interactionModel", "languageModel"}:
        cause = "Alexa interaction models are not supported: their samples are patterns, with no slot values to learn"
        raise Fault(str(source.file), cause, "write examples as CSV, with slots marked as [text](slot)")
    if "rasa_nlu_data" in keys:
        return "rasa-json"
    if keys & {"luis_schema_version", "utterances"}:
        return "luis"
    if "intents" in keys:
        return "snips-json"
    return "clinc" if keys & set(clinc.KEYS) else None
