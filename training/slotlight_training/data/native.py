"""Native JSON Lines: an optional header, a line per slot type, and a line per example."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from slotlight.errors import SlotlightError
from slotlight.files import replacing
from slotlight.lists.lexicon import compile_pattern
from slotlight.lists.slot_types import SlotType
from slotlight_training.data.dataset import Dataset, Implied, Span
from slotlight_training.data.faults import Fault
from slotlight_training.data.readers import rasa, rasa_project, rows
from slotlight_training.data.reading import UNCORRECTED, Reading
from slotlight_training.data.source import Source, convert_json, decode_json

VERSION = 2


class _Header(msgspec.Struct, omit_defaults=True):
    format: int
    language: str | None = None


class _Domain(msgspec.Struct):
    intents: list[str] = []
    responses: dict[str, Any] = {}


class _Row(msgspec.Struct, omit_defaults=True):
    text: str
    intent: str | None = None
    slots: tuple[Span, ...] | None = None
    expect: tuple[str, ...] | None = None
    implied: Implied | None = None
    rasa: dict[str, Any] | None = None


def read(source: Source, reading: Reading) -> None:
    """Read native lines, and those of the tools that also keep an example on each line."""
    other_tools = rows.Rows(source, reading)
    for origin, line in source.records():
        with reading.faults:
            fields = decode_json(line, dict[str, Any], origin)
            if "review" in fields and "text" in fields and not str(fields.get("intent") or "").strip():
                reading.leave_out(UNCORRECTED)
            elif rows.is_another_tools(fields) or isinstance(fields.get("intent"), dict):
                other_tools.add(fields, origin)
            elif "text" in fields:
                _add_example(fields, origin, reading)
            elif "slot" in fields:
                _add_slot_type(convert_json(fields, SlotType, origin), origin, reading)
            elif "rasa" in fields:
                _add_rasa_block(convert_json(fields["rasa"], dict[str, Any], origin), origin, reading)
            elif "format" in fields:
                header = convert_json(fields, _Header, origin)
                if header.format > VERSION:
                    cause = f"the file is in format {header.format}, and this slotlight reads up to format {VERSION}"
                    reading.faults.add(Fault(origin, cause, "upgrade slotlight"))
                    return
                reading.languages.add(header.language or "")
            elif rows.has_foreign_labels(fields):
                other_tools.add(fields, origin)
            else:
                raise Fault(origin, 'the line has no "text", "slot" or "format"', 'put the utterance in "text"')


def _add_example(fields: dict[str, Any], origin: str, reading: Reading) -> None:
    row = convert_json(fields, _Row, origin)
    unknown = {name: value for name, value in fields.items() if name not in _Row.__struct_fields__}
    rows.leave_out_fields(unknown, origin, reading, is_labelled="intent" in fields or "slots" in fields)
    reading.add(
        origin, row.text, row.intent, row.slots or (), expect=row.expect or (), implied=row.implied, rasa=row.rasa
    )


def _add_rasa_block(block: dict[str, Any], origin: str, reading: Reading) -> None:
    if kind := next((kind for kind in rasa.BLOCKS if kind in block), None):
        name, items = convert_json([block[kind], block.get("examples")], tuple[str, list[str]], origin)
        rasa.add_block(kind, name, items, reading)
    elif "domain" in block:
        domain = convert_json(block["domain"], _Domain, origin)
        rasa_project.add_to_domain(reading, domain.intents, domain.responses)
    else:
        reading.entities.for_rasa.append({"responses": convert_json(block.get("responses"), dict[str, Any], origin)})


def _add_slot_type(entry: SlotType, origin: str, reading: Reading) -> None:
    for pattern in entry.patterns:
        try:
            compile_pattern(pattern)
        except SlotlightError as error:
            cause, _, fix = str(error).rpartition(".\n  fix: ")
            reading.faults.add(Fault(origin, cause, fix))
    reading.slot_types.append(entry)


def write(dataset: Dataset, path: Path) -> None:
    """Write all of `dataset` but the origins and splits of its examples, and its count of what was left out."""
    with replacing(path) as scratch:
        scratch.write_bytes(msgspec.json.Encoder().encode_lines(_lines(dataset)))


def _lines(dataset: Dataset) -> Iterator[object]:
    # Format 1 where that holds it all, so that an earlier slotlight reads the file too.
    has_settings = any(one != SlotType(one.slot, one.values, one.patterns, one.builtin) for one in dataset.slot_types)
    is_newer = (
        has_settings
        or dataset.rasa
        or any(
            example.expect or example.implied or example.rasa or any(span.group for span in example.slots)
            for example in dataset.examples
        )
    )
    yield _Header(VERSION if is_newer else 1, dataset.language)
    yield from dataset.slot_types
    yield from ({"rasa": block} for block in dataset.rasa)
    for example in dataset.examples:
        more = example.slots or None, example.expect or None, example.implied or None, example.rasa or None
        yield _Row(example.text, example.intent, *more)


def wrote(path: Path) -> bool:
    """Whether the file starts, byte for byte, as `write` starts one."""
    with path.open("rb") as stream, suppress(ValueError):
        line = stream.readline(1024)
        return msgspec.json.encode(msgspec.json.decode(line, type=_Header)) + b"\n" == line
    return False
