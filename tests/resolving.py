"""Runs the stages that give values, with spans that a test marks in place of a model's."""

import re
from datetime import datetime
from functools import cache
from types import SimpleNamespace
from zoneinfo import ZoneInfo

from slotlight.bundle.labels import Labels, SlotLabel
from slotlight.bundle.manifest import FORMAT
from slotlight.lists.slot_types import SlotType
from slotlight.options import Options
from slotlight.text.words import find_words
from slotlight.values import Finder
from slotlight.values.filling import SpanFiller
from slotlight.values.spans import ValueReader

# Its clocks go forward at 02:00 on 14 March 2027, and back at 02:00 on 7 November.
NEW_YORK = ZoneInfo("America/New_York")
TUESDAY = "2027-03-09T10:00:00-05:00"
KINDS = "number ordinal percentage duration time date datetime interval recurrence money temperature quantity"
KINDS = (*KINDS.split(), "email", "url", "phone")


@cache
def _finder(kinds, language):
    return Finder([SlotType(kind, builtin=kind) for kind in kinds], language)


def _values(finder, labels, words, spans, now, zone, **options):
    options = Options(now=datetime.fromisoformat(now), timezone=str(zone), **options)
    return ValueReader(finder, labels, None).read(words, spans, [None] * len(spans), finder.find(words), options)


def tagged(marked, *, now=TUESDAY, zone=NEW_YORK, language="en", **options):
    """The values of the spans in "at [seven](time)", and `when`."""
    text, spans = "", []
    for plain, inside, kind in re.findall(r"(?s)(.*?)(?:\[([^]]*)\]\((\w+)\)|$)", marked):
        spans += [(KINDS.index(kind), len(text + plain), len(text + plain + inside))] if kind else []
        text += plain + inside
    words = find_words(text)
    spans = [(label, at[0], at[-1] + 1, 1.0) for label, *ends in spans if (at := words.touching(*ends))]
    values = _values(_finder(KINDS, language), list(map(SlotLabel, KINDS)), words, spans, now, zone, **options)
    return values.resolved, values.when


def found(text, kinds=KINDS, *, language="en", expect=(), **options):
    """What a model that declares these kinds and labels none finds: (slot, text, resolved) each, and `when`."""
    finder, words = _finder(tuple(kinds), language), find_words(text)
    filler = SpanFiller(
        SimpleNamespace(manifest=SimpleNamespace(labels=Labels((), ()), format=FORMAT), transitions=None), finder
    )
    spans = filler.fill(words, [], finder.find(words), {}, expect)
    values = _values(finder, filler.labels, words, spans, TUESDAY, NEW_YORK, **options)
    texts = [(filler.labels[label].name, text[slice(*words.extent(*ends))]) for label, *ends, _ in spans]
    return [(*slot, value) for slot, value in zip(texts, values.resolved, strict=True)], values.when
