"""Spans that other tools give by offsets: under their several key names, and in code points or UTF-16 units."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any, Literal

from msgspec.structs import replace

from slotlight_training.data.dataset import Span
from slotlight_training.data.faults import Fault
from slotlight_training.data.readers.rasa import Label
from slotlight_training.data.reading import Reading, check_length, word_edges
from slotlight_training.data.source import convert_json

type Unit = Literal["code points", "UTF-16"]

_NAMES = ("entity", "label", "labels", "category", "name", "slot", "type")
_STARTS = ("start", "start_offset", "offset")


class _Placed(Label):
    start: int
    end: int | None = None
    length: int | None = None
    text: str | None = None


def looks_like_spans(value: Any) -> bool:
    match value:
        case [[int() | float(), int() | float(), str()], *_]:
            return True
        case [dict(first), *_]:
            return not first.keys().isdisjoint(_STARTS)
    return False


def read_spans(text: str, items: list[Any], origin: str, reading: Reading, likelier: Unit | None = None) -> list[Span]:
    """Each item is `[start, end, name]` or an object."""
    spans, wordings = [], []
    for item in items:
        placed = _placed(item, origin)
        end = placed.start + (placed.length or 0) if placed.end is None else placed.end
        _, _, role, value, group = placed.chunk("", reading)
        spans.append(Span(placed.entity, placed.start, end, role, value, group))
        wordings.append(placed.text)
    settled = settle_unit(text, spans, origin, likelier, wordings)
    for span, wording in zip(settled, wordings, strict=True):
        if wording and (found := text[span.start : span.end]).split() != wording.replace("\\n", "\n").split():
            raise Fault(
                origin, f"the slot {span.name} is {wording!r}, but its offsets give {found!r}", "label it again"
            )
    trimmed = [_trimmed(span, text) for span in settled]
    return [replace(span, value=None) if span.value == text[span.start : span.end] else span for span in trimmed]


def _placed(item: Any, origin: str) -> _Placed:
    match item:
        case [start, end, name]:
            item = {"entity": name, "start": start, "end": end}
        case dict():
            name = next((item[key] for key in _NAMES if key in item), None)
            start = next((item[key] for key in _STARTS if key in item), None)
            name = name[0] if isinstance(name, list) and name else name
            item = item | {"entity": name, "start": start, "end": item.get("end", item.get("end_offset"))}
    return convert_json(item, _Placed, origin)


def _trimmed(span: Span, text: str) -> Span:
    """Without the spaces that a mouse takes along."""
    wording = text[span.start : span.end].strip()
    if not wording or span.start < 0 or span.end > len(text):
        return span
    start = text.index(wording, span.start)
    return replace(span, start=start, end=start + len(wording))


def settle_unit(
    text: str, spans: list[Span], origin: str, likelier: Unit | None = None, wordings: Sequence[str | None] = ()
) -> list[Span]:
    """The spans in code points. Tools written in JavaScript or C# count an emoji as two, and seldom say so.

    The reading wins that gives each span its stated wording or value, or else that cuts fewer words.
    """
    if not spans or max(text, default="") <= "\uffff":
        return spans
    check_length(text, origin)
    units = accumulate((1 + (character > "\uffff") for character in text), initial=0)
    points = {unit: point for point, unit in enumerate(units)}
    if not all(span.start in points and span.end in points for span in spans):
        return spans
    shifted = [replace(span, start=points[span.start], end=points[span.end]) for span in spans]
    stated = {wording.casefold() for wording in (*wordings, *(span.value for span in spans)) if wording}

    def fit(reading: list[Span]) -> tuple[int, ...]:
        reading = [_trimmed(span, text) for span in reading]
        return (
            all(span.end <= len(text) for span in reading),
            sum(text[span.start : span.end].casefold() in stated for span in reading),
            word_edges(text, reading),
        )

    if shifted != spans and fit(shifted) == fit(spans) and likelier is None:
        cause = "the text has an emoji, and the offsets could count either code points or UTF-16 units"
        raise Fault(origin, cause, 'give each slot its wording in "value"')
    return max([shifted, spans] if likelier == "UTF-16" else [spans, shifted], key=fit)
