"""A word and its tag on each line, and a blank line between utterances."""

import re
from collections.abc import Iterator
from itertools import groupby, islice, pairwise
from pathlib import Path

from slotlight_training.data.faults import Fault
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source
from slotlight_training.data.tags import TAG, is_unspaced, join_tagged

_INTENT_COMMENT = re.compile(r"#\s*intent\s*[=:](.+)")

Line = tuple[int, str]


def looks_like(source: Source) -> bool:
    rows = [line.split() for _, line in islice(source.filled_lines(), 200) if not line.startswith("#")]
    return 2 * max(_count_tags(rows, 0), _count_tags(rows, -1)) > len(rows)


def read(source: Source, reading: Reading) -> None:
    rows = [row for line in source.lines if len(row := line.split()) > 1]
    tag_column = 0 if _count_tags(rows, 0) > _count_tags(rows, -1) else -1
    words = [row[-1 - tag_column] for row in rows]
    by_character = 10 * sum(len(word) == 1 for word in words) > 9 * len(words) and any(is_unspaced(w[0]) for w in words)
    # In IOB1, as in CoNLL-2003, B- only parts a slot from one of the same type before it.
    tags = ["O", *(row[tag_column] for row in rows)]
    iob1 = all(tag[0] in "OI" or (tag[0] == "B" and tag[2:] == before[2:]) for before, tag in pairwise(tags))
    blocks = list(_blocks(source))
    for block, intent in zip(blocks, _sibling_intents(source, len(blocks)), strict=True):
        origin = source.at(block[0][0])
        with reading.faults:
            cells, own_intent = _parse(block, tag_column, source)
            text, spans = join_tagged(*zip(*cells, strict=True), origin, by_character=by_character, iob1=iob1)
            reading.add(origin, text, own_intent or intent, spans)


def _count_tags(rows: list[list[str]], column: int) -> int:
    return sum(len(row) > 1 and bool(TAG.fullmatch(row[column])) for row in rows)


def _is_comment(line: str) -> bool:
    return line.startswith("#") and not (len(cells := line.split()) <= 4 and TAG.fullmatch(cells[-1]))


def _blocks(source: Source) -> Iterator[list[Line]]:
    lines = enumerate(source.lines, 1)
    for filled, group in groupby(lines, key=lambda line: bool(line[1].strip()) and "-DOCSTART-" not in line[1]):
        block = list(group)
        if filled and not all(_is_comment(line) for _, line in block):
            yield block


def _parse(block: list[Line], tag_column: int, source: Source) -> tuple[list[tuple[str, str]], str | None]:
    """Each word with its tag, and the intent that a comment or a last line gives."""
    tagged: list[tuple[str, str]] = []
    intent = None
    for number, line in block:
        cells = line.split()
        if _is_comment(line):
            intent = comment[1] if (comment := _INTENT_COMMENT.match(line)) else intent
        elif len(cells) > 1:
            tag = cells.pop(tag_column)
            numbered = len(cells) > 1 and cells[0] == str(len(tagged) + 1)
            tagged.append((cells[numbered], tag))
        elif TAG.fullmatch(cells[0]) and line[0].isspace():
            tagged.append((" ", cells[0]))
        elif tagged and number == block[-1][0] and not TAG.fullmatch(cells[0]):
            intent = cells[0]
        else:
            raise Fault(
                source.at(number), "the line does not hold both a word and a tag", "add the other, or remove it"
            )
    return tagged, intent


def _sibling_intents(source: Source, count: int) -> list[str] | list[None]:
    path = Path(f"{source.file}.intent")
    if not path.is_file():
        return [None] * count
    intents = Source(path).lines
    if len(intents) != count:
        raise Fault(
            str(path), f"it has {len(intents):,} lines for {count:,} utterances", "give each utterance one line"
        )
    return intents
