"""The values of the spans whose slot types are bound to a built-in type."""

from collections.abc import Sequence
from datetime import datetime, tzinfo

from msgspec import Struct

from slotlight.bundle.archive import Bundle
from slotlight.options import Options, zone_named
from slotlight.results import Resolved
from slotlight.text.normal import normalise
from slotlight.text.tags import ScoredSpan
from slotlight.text.words import Words, normal_words
from slotlight.values import Bound, resolve


class Values(Struct, frozen=True, gc=False):
    resolved: list[Resolved | None]  # one per span
    when: str | None = None


class ValueReader:
    def __init__(self, bundle: Bundle, zone: tzinfo) -> None:
        builtins = {entry.slot: entry.builtin for entry in bundle.lexicon}
        self._kinds = [builtins.get(label.name) for label in bundle.manifest.labels.slots]
        self._language, self._zone = bundle.manifest.language, zone

    def read(self, words: Words, spans: Sequence[ScoredSpan], listed: Sequence[str | None], options: Options) -> Values:
        """`listed` has each span's canonical value, if a list gives it one."""
        kinds = [self._kinds[span[0]] for span in spans]
        if not any(kinds):
            return Values([None] * len(spans))
        normal = tuple(map(normalise, words.written))
        ends, starts = [0, *(span[2] for span in spans)], [*(span[1] for span in spans), len(normal)]
        gaps = [normal[end:start] for end, start in zip(ends, starts, strict=True)]
        bound = [
            Bound(kind, normal[first:last], gaps[at], gaps[at + 1], tuple(normal_words(value)) if value else ())
            for at, ((_, first, last, _), kind, value) in enumerate(zip(spans, kinds, listed, strict=True))
            if kind
        ]
        zone = self._zone if options.timezone is None else zone_named(options.timezone)
        now = options.now or datetime.now(zone)
        if now.utcoffset() is None:
            now = now.replace(tzinfo=zone)
        values, when = resolve(bound, language=self._language, now=now, zone=zone, untagged=sum(gaps, ()))
        return Values([values.pop(0) if kind else None for kind in kinds], when)
