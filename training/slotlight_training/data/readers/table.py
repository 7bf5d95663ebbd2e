"""CSV or TSV of texts and intents, with or without a header. Texts may hold Rasa's markup."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from slotlight.text.words import find_words
from slotlight_training.data.dataset import OUT_OF_SCOPE
from slotlight_training.data.faults import Fault
from slotlight_training.data.readers import rasa
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source
from slotlight_training.data.splits import split_named

_DELIMITERS = "\t;,|"
_SAMPLE_ROWS = 200
# Each in order of preference, for a table that has several.
_TEXT_HEADINGS = ["text", "utterance", "sentence", "query", "example", "phrase", "question", "message", "input"]
_INTENT_HEADINGS = ["intent", "intentname", "label", "category", "class", "requesttype", "tag"]
_SPLIT_HEADINGS = ["split", "partition"]
_NAME_COLUMNS = 'make the first line a header with the columns "text" and "intent"'

Row = tuple[int, list[str]]  # the line it starts on, and its cells up to the last that is filled


class _Layout(NamedTuple):
    delimiter: str
    text: int
    intent: int
    header: Row = (0, [])
    split: int | None = None


def read(source: Source, reading: Reading) -> None:
    samples = {delimiter: _sample(source, delimiter) for delimiter in _DELIMITERS}
    layout = _headed_layout(samples) or _bare_layout(samples, source)
    header_line, headings = layout.header
    for column, heading in enumerate(headings):
        if heading and column not in (layout.text, layout.intent, layout.split):
            reading.leave_out(f"columns ({heading})")
    for line, cells in _rows(source, layout.delimiter):
        if line > header_line and cells != headings:
            with reading.faults:
                _read_row(cells, layout, source.at(line), reading)


def _read_row(cells: list[str], layout: _Layout, origin: str, reading: Reading) -> None:
    width = max(len(layout.header[1]), layout.text + 1, layout.intent + 1)
    if len(cells) > width:
        cause = f"the row has {len(cells)} cells, and the table {width} columns"
        raise Fault(origin, cause, f"put double quotes around a text that holds {layout.delimiter!r}")
    cells += [""] * (width - len(cells))
    split = None if layout.split is None else split_named(cells[layout.split], origin)
    intent = cells[layout.intent]
    if intent.lower().replace(" ", "_").replace("-", "_") in (OUT_OF_SCOPE, "oos", "nlu_fallback"):
        intent = OUT_OF_SCOPE
    text, spans = rasa.parse_markup(cells[layout.text], origin, reading)
    reading.add(origin, text, intent, spans, split)


def _rows(source: Source, delimiter: str, *, strict: bool = True) -> Iterator[Row]:
    # Space after a closing quote is an error to a strict reader, and means nothing.
    text = re.sub(rf'(?<![^\n{re.escape(delimiter)}]) *+("(?:[^"]++|"")*+") *', r"\1", source.text)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells and not (line == 1 and cells[0].startswith("sep=")):  # Excel's hint of the delimiter
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        fix = 'close the quotes of the cell, and write a quote inside it as ""'
        raise Fault(source.at(line), f"the row cannot be read ({error})", fix) from None


def _sample(source: Source, delimiter: str) -> list[Row]:
    rows: list[Row] = []
    with suppress(Fault):  # reported later, if this is the delimiter
        rows.extend(islice(_rows(source, delimiter, strict=False), _SAMPLE_ROWS))
    return rows


def _column(cells: list[str], headings: list[str]) -> int | None:
    names = [re.sub(r"[\W_]", "", cell.lower()) for cell in cells]
    return next((names.index(name) for heading in headings for name in (heading, heading + "s") if name in names), None)


def _headed_layout(samples: dict[str, list[Row]]) -> _Layout | None:
    """Find the header, which may stand below a few lines of title."""
    for delimiter, rows in samples.items():
        for line, cells in rows[:10]:
            text, intent = _column(cells, _TEXT_HEADINGS), _column(cells, _INTENT_HEADINGS)
            if text is not None and intent is not None:
                return _Layout(delimiter, text, intent, (line, cells), _column(cells, _SPLIT_HEADINGS))
    return None


def _bare_layout(samples: dict[str, list[Row]], source: Source) -> _Layout:
    """With no header there must be two columns, of which the texts are the wordier and the more varied."""
    delimiter = max(samples, key=lambda delimiter: sum(len(cells) == 2 for _, cells in samples[delimiter]))
    pairs = [cells for _, cells in samples[delimiter] if len(cells) == 2]
    if 2 * len(pairs) <= len(samples[delimiter]):
        raise Fault(source.at(1), "no header names a text and an intent column", _NAME_COLUMNS)
    columns = list(zip(*pairs, strict=True))
    words = [sum(len(find_words(cell)) for cell in column) for column in columns]
    text = int(words[1] > words[0])
    if words[0] == words[1] or len(set(columns[text])) < len(set(columns[1 - text])):
        raise Fault(source.at(1), "either column could hold the texts", _NAME_COLUMNS)
    layout = _Layout(delimiter, text, 1 - text)
    line, cells = next(row for row in samples[delimiter] if len(row[1]) == 2)
    intents = Counter(row[layout.intent] for _, row in _rows(source, delimiter) if len(row) == 2)
    if intents[cells[layout.intent]] == 1:
        if _column(cells, _TEXT_HEADINGS) == text or _column(cells, _INTENT_HEADINGS) == layout.intent:
            return layout._replace(header=(line, cells))
        if len(cells[text].split()) <= 2 and 2 * len(intents) <= intents.total():
            raise Fault(source.at(line), "this row could be a header or an intent's only example", _NAME_COLUMNS)
    return layout
