"""Rows of cells, from CSV or a sheet: which columns hold the texts and intents. Texts may hold Rasa's markup."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from slotlight.text.words import find_words
from slotlight_training.data.dataset import OUT_OF_SCOPE, Split
from slotlight_training.data.faults import Fault
from slotlight_training.data.readers import rasa
from slotlight_training.data.readers.cells import Cells
from slotlight_training.data.reading import UNCORRECTED, Reading
from slotlight_training.data.splits import split_named

SAMPLE_ROWS = 200
# Each in order of preference, for a table that has several.
_TEXT_HEADINGS = [
    *("text", "utterance", "sentence", "query", "example", "phrase", "question", "message", "input"),
    *("pattern", "trainingphrase"),
]
_INTENT_HEADINGS = [
    "intent",
    "intentname",
    "labeltext",
    "labelname",
    "label",
    "category",
    "class",
    "requesttype",
    "tag",
]
_SPLIT_HEADINGS = ["split", "partition"]
_NAME_COLUMNS = 'make the first line a header with the columns "text" and "intent"'

Row = tuple[int, list[str]]  # the line it starts on, and its cells up to the last that is filled


class Table(NamedTuple):
    rows: list[Row]
    name: str
    delimiter: str = ""
    split: Split | None = None


class Layout(NamedTuple):
    text: int
    intent: int
    header: Row = (0, [])
    split: int | None = None


def trimmed(cells: Iterable[str]) -> list[str]:
    row = list(cells)
    while row and not row[-1]:
        row.pop()
    return row


def read(table: Table, layout: Layout, reading: Reading) -> None:
    header_line, headings = layout.header
    for column, heading in enumerate(headings):
        if heading and column not in (layout.text, layout.intent, layout.split):
            reading.leave_out(f"columns ({heading})")
    width = max(len(headings), layout.text + 1, layout.intent + 1)
    body = [
        (line, cells + [""] * (width - len(cells)))
        for line, cells in table.rows
        if line > header_line and cells != headings
    ]
    checker = Cells([(cells[layout.text], cells[layout.intent]) for _, cells in body], table.delimiter)
    reviews = [column for column, heading in enumerate(headings) if heading.partition(".")[0] == "review"]
    for line, cells in body:
        origin, intent = f"{table.name}:{line}", cells[layout.intent]
        with reading.faults:
            if len(cells) > width:
                fix = f"put double quotes around a text that holds {table.delimiter!r}"
                cause = f"the row has {len(cells)} cells, and the table {width} columns"
                raise Fault(origin, cause, fix if table.delimiter else "give each column a heading")
            if not intent and any(cells[column] for column in reviews):
                reading.leave_out(UNCORRECTED)
            elif checker.is_total(cells[layout.text], intent):
                reading.leave_out("rows of totals")
            else:
                texts = checker.texts(cells[layout.text], intent, origin, is_last=line == body[-1][0])
                split = table.split if layout.split is None else split_named(cells[layout.split], origin)
                for text in texts:
                    _add(origin, text, intent, split, reading)


def _add(origin: str, marked: str, intent: str, split: Split | None, reading: Reading) -> None:
    if intent.lower().replace(" ", "_").replace("-", "_") in (OUT_OF_SCOPE, "oos", rasa.FALLBACK):
        intent = OUT_OF_SCOPE
    text, spans, _ = rasa.parse_markup(marked, origin, reading)
    reading.add(origin, text, intent, spans, split)


def _column(cells: list[str], headings: list[str]) -> int | None:
    names = [re.sub(r"[\W_]", "", cell.lower()) for cell in cells]
    return next((names.index(name) for heading in headings for name in (heading, heading + "s") if name in names), None)


def headed_layout(rows: list[Row]) -> Layout | None:
    """Find the header, which may stand below a few lines of title."""
    for line, cells in rows[:10]:
        text, intent = _column(cells, _TEXT_HEADINGS), _column(cells, _INTENT_HEADINGS)
        if text is not None and intent is not None:
            return Layout(text, intent, (line, cells), _column(cells, _SPLIT_HEADINGS))
    return None


def bare_layout(table: Table) -> Layout:
    """With no known header there must be two columns, of which the texts are the wordier and the more varied."""
    sample = table.rows[:SAMPLE_ROWS]
    pairs = [cells for _, cells in sample if len(cells) == 2]
    if 2 * len(pairs) <= len(sample):
        raise Fault(f"{table.name}:1", "no header names a text and an intent column", _NAME_COLUMNS)
    columns = list(zip(*pairs, strict=True))
    words = [sum(len(find_words(cell)) for cell in column) for column in columns]
    text = int(words[1] > words[0])
    if words[0] == words[1] or len(set(columns[text])) < len(set(columns[1 - text])):
        raise Fault(f"{table.name}:1", "either column could hold the texts", _NAME_COLUMNS)
    layout = Layout(text, 1 - text)
    line, first = next(row for row in sample if len(row[1]) == 2)
    intents = Counter(cells[layout.intent] for _, cells in table.rows if len(cells) == 2)
    label = first[layout.intent]
    if intents.pop(label) > 1:
        return layout
    is_odd = bool(intents) and _style(label) not in map(_style, intents)
    names_intents = _column(re.findall(r"[^\W_]+", label), _INTENT_HEADINGS) is not None
    if (
        _column(first, _TEXT_HEADINGS) == text
        or _column(first, _INTENT_HEADINGS) == layout.intent
        or (names_intents and is_odd)
    ):
        return layout._replace(header=(line, first))
    if names_intents or is_odd or 2 * list(intents.values()).count(1) < len(intents):
        raise Fault(f"{table.name}:{line}", "this row could be a header or an intent's only example", _NAME_COLUMNS)
    return layout


def _style(name: str) -> tuple[bool, ...]:
    return " " in name, name[:1].isupper(), name.isdigit()
