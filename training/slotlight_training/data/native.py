"""Native JSON Lines: an optional header, a line per slot type, and a line per example."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from slotlight.errors import SlotlightError
from slotlight.files import replacing
from slotlight.lists.lexicon import compile_pattern
from slotlight.lists.slot_types import SlotType
from slotlight_training.data.dataset import Dataset, Span
from slotlight_training.data.faults import Fault
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source, decode_json

VERSION = 1


class _Header(msgspec.Struct, omit_defaults=True):
    format: int
    language: str | None = None


class _Row(msgspec.Struct, omit_defaults=True):
    text: str
    intent: str | None = None
    slots: tuple[Span, ...] | None = None


def read(source: Source, reading: Reading) -> None:
    for origin, line in source.records():
        with reading.faults:
            fields = decode_json(line, dict[str, msgspec.Raw], origin)
            if "text" in fields:
                _add_example(decode_json(line, _Row, origin), fields, origin, reading)
            elif "slot" in fields:
                _add_slot_type(decode_json(line, SlotType, origin), origin, reading)
            elif "format" in fields:
                header = decode_json(line, _Header, origin)
                if header.format > VERSION:
                    cause = f"the file is in format {header.format}, and this slotlight reads format {VERSION}"
                    reading.faults.add(Fault(origin, cause, "upgrade slotlight"))
                    return
                reading.languages.add(header.language or "")
            else:
                raise Fault(origin, 'the line has no "text", "slot" or "format"', 'put the utterance in "text"')


def _add_example(row: _Row, fields: dict[str, msgspec.Raw], origin: str, reading: Reading) -> None:
    unknown = [name for name in fields if name not in _Row.__struct_fields__]
    if unknown and "intent" not in fields and "slots" not in fields:
        raise Fault(origin, f"the field {unknown[0]!r} is unknown", 'put the labels in "intent" and "slots"')
    for name in unknown:
        reading.leave_out(f"values of the unknown field {name!r}")
    reading.add(origin, row.text, row.intent, row.slots or ())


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


def _lines(dataset: Dataset) -> Iterator[msgspec.Struct]:
    yield _Header(VERSION, dataset.language)
    yield from dataset.slot_types
    for example in dataset.examples:
        yield _Row(example.text, example.intent, example.slots or None)


def is_native(path: Path) -> bool:
    """Whether the file starts as `write` starts one."""
    with path.open("rb") as stream, suppress(ValueError):
        return msgspec.json.decode(stream.readline(1024), type=_Header).format >= 1
    return False
