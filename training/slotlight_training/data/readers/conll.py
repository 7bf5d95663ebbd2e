"""A word and its tag on each line, and a blank line between utterances."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, islice, pairwise
from pathlib import Path
from typing import NamedTuple

from slotlight_training.data.faults import Fault
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source
from slotlight_training.data.tags import TAG, is_unspaced, join_tagged

_INTENT_COMMENT = re.compile(r"#\s*intent\s*[=:](.+)")

Line = tuple[int, str]


class _Columns(NamedTuple):
    width: int
    word: int
    tag: int


def looks_like(source: Source) -> bool:
    rows = [_cells(line) for _, line in islice(source.filled_lines(), 200) if not _is_comment(line)]
    return 2 * max(_count_tags(rows, 0), _count_tags(rows, -1)) > len(rows)


def read(source: Source, reading: Reading) -> None:
    blocks = list(_blocks(source))
    rows = [row for block in blocks for _, line in block if not _is_comment(line) and len(row := _cells(line)) > 1]
    columns = _find_columns(rows)
    words = [row[columns.word] for row in rows]
    by_character = sum(len(word) == 1 for word in words) > 0.9 * len(words) and any(is_unspaced(w[0]) for w in words)
    # In IOB1, as in CoNLL-2003, B- only parts a slot from one of the same type before it.
    tags = ["O", *(row[columns.tag] for row in rows)]
    iob1 = all(tag[0] in "OI" or (tag[0] == "B" and tag[2:] == before[2:]) for before, tag in pairwise(tags))
    for block, intent in zip(blocks, _sibling_intents(source, len(blocks)), strict=True):
        origin = source.at(block[0][0])
        with reading.faults:
            tagged, own_intent = _parse(block, columns, source)
            text, spans = join_tagged(tagged, origin, by_character=by_character, iob1=iob1)
            reading.add(origin, text, own_intent or intent, spans)


def _cells(line: str) -> list[str]:
    """Between tabs, a word may hold a space."""
    return [cell.strip() for cell in line.split("\t") if cell.strip()] if "\t" in line.strip() else line.split()


def _count_tags(rows: list[list[str]], column: int) -> int:
    return sum(len(row) > 1 and bool(TAG.fullmatch(row[column])) for row in rows)


def _find_columns(rows: list[list[str]]) -> _Columns:
    width = Counter(map(len, rows)).most_common()[0][0] if rows else 2
    if _count_tags(rows, 0) > _count_tags(rows, -1):
        return _Columns(width, word=1, tag=0)
    numbered = width > 2 and all(row[0].isdigit() for row in rows)
    return _Columns(width, word=int(numbered), tag=-1)


def _is_comment(line: str) -> bool:
    return line.startswith("#") and not (len(cells := line.split()) <= 4 and TAG.fullmatch(cells[-1]))


def _blocks(source: Source) -> Iterator[list[Line]]:
    lines = enumerate(source.lines, 1)
    for filled, group in groupby(lines, key=lambda line: bool(line[1].strip()) and "-DOCSTART-" not in line[1]):
        block = list(group)
        if filled and not all(_is_comment(line) for _, line in block):
            yield block


def _parse(block: list[Line], columns: _Columns, source: Source) -> tuple[list[tuple[str, str]], str | None]:
    """Each word with its tag, and the intent that a comment or a last line gives."""
    tagged: list[tuple[str, str]] = []
    intent = None
    for number, line in block:
        cells = _cells(line)
        if _is_comment(line):
            intent = comment[1] if (comment := _INTENT_COMMENT.match(line)) else intent
        elif len(cells) == columns.width:
            tagged.append((cells[columns.word], cells[columns.tag]))
        elif len(cells) == 1 and TAG.fullmatch(cells[0]) and line[0].isspace():
            tagged.append((" ", cells[0]))  # the word is itself a space
        elif len(cells) == 1 and not TAG.fullmatch(cells[0]) and tagged and number == block[-1][0]:
            intent = cells[0]
        else:
            cause = f"the file has {columns.width} columns, and this line {len(cells)}"
            raise Fault(source.at(number), cause, "give it one word and one tag")
    return tagged, intent


def _sibling_intents(source: Source, count: int) -> list[str] | list[None]:
    path = Path(f"{source.file}.intent")
    if not path.is_file():
        return [None] * count
    intents = Source(path).lines
    if len(intents) != count:
        cause = f"it has {len(intents):,} lines for {count:,} utterances"
        raise Fault(str(path), cause, "give each utterance one line")
    return intents
