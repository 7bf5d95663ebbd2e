"""A folder of line-aligned files: seq.in (words), and seq.out (tags), label (intents) or both."""

from itertools import zip_longest
from pathlib import Path

from slotlight_training.data.faults import Fault
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source
from slotlight_training.data.tags import join_tagged

FILES = ("seq.in", "seq.out", "label")


def read(folder: Path, reading: Reading) -> None:
    texts = Source(folder / "seq.in")
    tag_lines, labels = (_aligned(folder / name, texts) for name in FILES[1:])
    if texts.lines and not (tag_lines or labels):
        raise Fault(str(folder), "seq.in has neither seq.out nor label beside it", "add one or both")
    for number, (line, tag_line, intent) in enumerate(zip_longest(texts.lines, tag_lines, labels), 1):
        words = line.split()
        tags = ["O"] * len(words) if tag_line is None else tag_line.split()
        if not (words or tags or (intent or "").strip()):
            continue
        with reading.faults:
            tags_origin = f"{folder / 'seq.out'}:{number}"
            if len(tags) != len(words):
                raise Fault(tags_origin, f"there are {len(tags)} tags for {len(words)} words", "give each word one tag")
            text, spans = join_tagged(zip(words, tags, strict=True), tags_origin)
            reading.add(texts.at(number), text, intent, spans)


def _aligned(path: Path, texts: Source) -> list[str]:
    if not path.exists():
        return []
    lines = Source(path).lines
    if len(lines) != len(texts.lines):
        cause = f"it has {len(lines):,} lines, and seq.in has {len(texts.lines):,}"
        raise Fault(str(path), cause, "give each utterance one line in each file")
    return lines
