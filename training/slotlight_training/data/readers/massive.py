"""MASSIVE's JSON Lines, in which each row names its split."""

import re

import msgspec

from slotlight.text.normal import base_language
from slotlight_training.data import chunks
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source, decode_json
from slotlight_training.data.splits import split_named

_MARKUP = re.compile(r"\[(?P<slot>[^][\s]+) : (?P<text>[^][]+)]")


class _Row(msgspec.Struct):
    annot_utt: str
    intent: str
    partition: str | None = None
    locale: str = ""


def read(source: Source, reading: Reading) -> None:
    for origin, line in source.records():
        with reading.faults:
            row = decode_json(line, _Row, origin)
            reading.languages.add(base_language(row.locale))
            text, spans = chunks.join(chunks.split_markup(row.annot_utt, origin, _MARKUP, _labelled))
            reading.add(
                origin, text, row.intent, spans, None if row.partition is None else split_named(row.partition, origin)
            )


def _labelled(match: re.Match[str]) -> chunks.Chunk:
    return chunks.Chunk(match["text"], match["slot"])
