"""CSV or TSV of texts and intents, with or without a header."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from slotlight_training.data.faults import Fault
from slotlight_training.data.readers import grid
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source

_DELIMITERS = "\t;,|"


def read(source: Source, reading: Reading) -> None:
    samples = {delimiter: _sample(source, delimiter) for delimiter in _DELIMITERS}
    layouts = {delimiter: layout for delimiter, rows in samples.items() if (layout := grid.headed_layout(rows))}
    likeliest = max(samples, key=lambda delimiter: sum(len(cells) == 2 for _, cells in samples[delimiter]))
    delimiter = next(iter(layouts), likeliest)
    table = grid.Table(list(_rows(source, delimiter)), str(source.file), delimiter)
    grid.read(table, layouts.get(delimiter) or grid.bare_layout(table), reading)


def _rows(source: Source, delimiter: str, *, strict: bool = True) -> Iterator[grid.Row]:
    # Space after a closing quote is an error to a strict reader, and means nothing.
    text = re.sub(rf'(?<![^\n{re.escape(delimiter)}]) *+("(?:[^"]++|"")*+") *', r"\1", source.text)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for row in reader:
            cells = grid.trimmed(map(str.strip, row))
            if cells and not (line == 1 and cells[0].startswith("sep=")):  # Excel's hint of the delimiter
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        fix = 'close the quotes of the cell, and write a quote inside it as ""'
        raise Fault(source.at(line), f"the row cannot be read ({error})", fix) from None


def _sample(source: Source, delimiter: str) -> list[grid.Row]:
    rows: list[grid.Row] = []
    with suppress(Fault):  # reported later, if this is the delimiter
        rows.extend(islice(_rows(source, delimiter, strict=False), grid.SAMPLE_ROWS))
    return rows
