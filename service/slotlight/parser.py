"""Text in, intent, slots and explanation out."""

import math
import os
from collections.abc import Collection, Iterable, Sequence
from datetime import UTC, datetime, tzinfo
from functools import cache
from pathlib import Path
from typing import Any, Self
from zoneinfo import ZoneInfo, available_timezones

import numpy as np
from numpy.typing import NDArray

from slotlight import graph
from slotlight.bundle import SHIPPED, Bundle, read_bundle
from slotlight.decoder import Decoder
from slotlight.errors import BundleError, InputError
from slotlight.features import Featuriser
from slotlight.graph import Graph, Outputs
from slotlight.lexicon import Lexicon
from slotlight.limits import Limits
from slotlight.resolve import Bound, resolve
from slotlight.results import Explain, Explanation, Intent, ModelId, Resolved, Result, Slot, Token
from slotlight.text import Offsets, find_words, normal_words, normalise

Span = tuple[int, int, int, float]  # slot label, first word, one past the last word, probability

MAX_TOP_K = 1000
_DEFAULT_LIMITS = Limits()
_zone_names = cache(available_timezones)


class Parser:
    """One loaded model. Its methods may be called from several threads at once."""

    def __init__(
        self,
        bundle: Bundle,
        name: str,
        *,
        limits: Limits = _DEFAULT_LIMITS,
        threshold: float | None = None,
        timezone: str = "UTC",
        threads: int = 1,
    ) -> None:
        self.manifest = bundle.manifest
        self.model = ModelId(name, bundle.manifest.version)
        self.limits = limits
        self._zone = _zone(timezone)
        self.threshold = bundle.manifest.threshold if threshold is None else threshold
        labels = bundle.manifest.labels
        self._intents, self._labels, self._tags = labels.intents, labels.slots, labels.tags
        self._slot_types, self._type_of_label = labels.slot_types, labels.type_of_label
        self._intent_index = {intent: index for index, intent in enumerate(labels.intents)}
        builtins = {entry.slot: entry.builtin for entry in bundle.lexicon}
        self._builtins = [builtins.get(label.name) for label in labels.slots]
        self._lexicon = Lexicon(bundle.lexicon)
        self._featuriser = Featuriser(bundle.vocabulary, labels.lexicon_types, self._lexicon)
        self._decoder = Decoder(bundle.transitions)
        self._graph = Graph(bundle.graph, has_transformer=bundle.vocabulary.framing is not None, threads=threads)
        every = self._graph.outputs
        bare = [name for name in every if name not in (graph.INTENT_ATTENTION, graph.SLOT_ATTENTION)]
        self._wanted = {"none": bare, "top": every, "all": every}
        self.explains = bare != every

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str] | None = None,
        *,
        limits: Limits = _DEFAULT_LIMITS,
        threshold: float | None = None,
        timezone: str = "UTC",
        threads: int = 1,
    ) -> Self:
        """Read, verify and warm up a bundle; by default, the English assistant model that ships in the package."""
        path = SHIPPED if path is None else Path(path)
        _zone(timezone)  # a bad option is not the bundle's fault
        if threshold is not None and not 0 <= threshold <= 1:
            raise InputError("threshold: must be from 0 to 1")
        bundle = read_bundle(path)
        try:
            parser = cls(bundle, path.stem, threshold=threshold, timezone=timezone, threads=threads)
            parser._warm_up()
        except Exception as error:  # ONNX Runtime's and the tokenizer's errors share no narrower base
            raise BundleError(f"{path}: the model does not run ({error}).\n  fix: export it again") from None
        parser.limits = limits
        return parser

    def parse(
        self,
        text: str,
        *,
        explain: Explain = "top",
        top_k: int = 3,
        intents: Collection[str] | None = None,
        now: datetime | None = None,
        timezone: str | None = None,
    ) -> Result:
        """Parse one utterance. Raises InputError for a bad option or a text past the limits.

        `intents` ranks only those. `now` and the IANA `timezone` are for resolving times; a `now` with no
        offset is read as a local time of that zone.
        """
        if explain not in self._wanted:
            raise InputError('explain: must be "none", "top" or "all"')
        if not 1 <= top_k <= MAX_TOP_K:
            raise InputError(f"top_k: must be from 1 to {MAX_TOP_K}")
        if now is not None and not isinstance(now, datetime):
            raise InputError("now: must be a datetime")
        allowed = None if intents is None else self._allowed(intents)
        zone = self._zone if timezone is None else _zone(timezone)
        offsets = self._find_words(text, explain)
        explains = self.explains and explain != "none"
        if not offsets:
            nothing = Explanation({}, [], {} if explain == "all" else None) if explains else None
            return Result(text, self.model, None, (), (), (), None, nothing)

        words = [text[start:end] for start, end in offsets]
        outputs = self.run(text, offsets, words, self._wanted[explain])
        ranked: list[int] = []
        ranking: tuple[Intent, ...] = ()
        intent = None
        if self._intents:
            ranked, ranking = self._rank(outputs[graph.INTENTS], top_k, allowed)
            scope = outputs[graph.SCOPE].item()
            if allowed is not None:  # scope has the root of the best probability in it: use the best that is allowed
                scope *= math.sqrt(ranking[0].confidence / max(outputs[graph.INTENTS].max(), 1e-30))
            intent = ranking[0] if scope >= self.threshold else None
        path, spans = self._decoder.decode(outputs[graph.EMISSIONS]) if self._labels else ([0] * len(words), [])
        tags = self._tags
        tokens = [Token(words[at], start, end, tags[path[at]]) for at, (start, end) in enumerate(offsets)]
        slots, when = self._fill(text, offsets, words, spans, now, zone) if spans else ((), None)
        explanation = self._explain(outputs, ranked, spans, explain == "all") if explains else None
        return Result(text, self.model, intent, ranking, tuple(tokens), slots, when, explanation)

    def parse_many(self, texts: Iterable[str], **options: Any) -> list[Result]:
        """Parse each text with the options of `parse`."""
        if isinstance(texts, str):
            raise InputError("texts: expected several texts, not one string")
        # One at a time: int8 scales activations per tensor, so a padded batch would change the answers.
        return [self.parse(text, **options) for text in texts]

    def check(self, text: str, explain: Explain = "top") -> None:
        """Raise InputError if the text is past the limits, at the cost of finding its words and no more."""
        self._find_words(text, explain)

    def run(
        self, text: str, offsets: Sequence[Offsets], words: Sequence[str], names: list[str] | None = None
    ) -> Outputs:
        """The graph's own outputs for a text with at least one word; by default, all but the attention."""
        inputs = self._featuriser.inputs(self._featuriser.rows(text, offsets, words))
        return self._graph.run(names or self._wanted["none"], inputs)

    def _warm_up(self) -> None:
        text = "wake me at 6"
        offsets = find_words(text)
        outputs = self.run(text, offsets, text.split(), self._wanted["all"])
        shapes = {
            graph.EMISSIONS: (4, len(self._tags)),
            graph.INTENTS: (len(self._intents),),
            graph.SCOPE: (),
            graph.INTENT_ATTENTION: (len(self._intents), 4),
            graph.SLOT_ATTENTION: (len(self._slot_types), 4, 4),
        }
        for name, output in outputs.items():
            if output.shape != shapes.get(name) or not np.isfinite(output).all():
                raise ValueError(f"its output {name} is not finite or does not fit the labels")
        self.parse(text, explain="all")

    def _find_words(self, text: str, explain: Explain) -> list[Offsets]:
        limits = self.limits
        if len(text) > limits.characters:
            raise InputError(f"text: longer than the limit of {limits.characters} characters")
        try:
            text.encode()
        except UnicodeEncodeError:
            raise InputError("text: not valid Unicode") from None
        offsets = find_words(text)
        if len(offsets) > limits.tokens:
            raise InputError(f"text: longer than the limit of {limits.tokens} tokens")
        if explain == "all" and len(offsets) > limits.explain_all_tokens:
            raise InputError(f'text: longer than the limit of {limits.explain_all_tokens} tokens for explain "all"')
        return offsets

    def _allowed(self, intents: Collection[str]) -> list[int]:
        names = set(intents)
        if not names or not self._intent_index.keys() >= names:
            raise InputError("intents: must list one or more intents, all of which this model has")
        return sorted(self._intent_index[name] for name in names)

    def _rank(
        self, probabilities: NDArray[np.float32], top_k: int, allowed: list[int] | None
    ) -> tuple[list[int], tuple[Intent, ...]]:
        confidence, names = probabilities.item, self._intents
        if allowed is None:
            ranked: list[int] = probabilities.argsort()[: -top_k - 1 : -1].tolist()
        else:
            ranked = sorted(allowed, key=confidence, reverse=True)[:top_k]
        return ranked, tuple([Intent(names[index], confidence(index)) for index in ranked])

    def _fill(
        self, text: str, offsets: list[Offsets], words: list[str], spans: list[Span], now: datetime | None, zone: tzinfo
    ) -> tuple[tuple[Slot, ...], str | None]:
        """The slots of decoded spans, and the instant that they name together."""
        listed: list[str | None] = [None] * len(spans)
        if self._lexicon.has_entries:
            listed = [self._lexicon.canonical(self._labels[at].name, words[first:last]) for at, first, last, _ in spans]
        values: list[Resolved | None] = []
        when = None
        if any(self._builtins[span[0]] for span in spans):
            values, when = self._resolve(tuple(map(normalise, words)), spans, listed, now or datetime.now(zone), zone)
        slots = []
        for (label, first, last, confidence), value in zip(spans, listed, strict=True):
            slot, start, end = self._labels[label], offsets[first][0], offsets[last - 1][1]
            written = text[start:end]
            resolved = values.pop(0) if self._builtins[label] else None
            slots.append(Slot(slot.name, written, start, end, confidence, slot.role, value or written, resolved))
        return tuple(slots), when

    def _resolve(
        self, words: tuple[str, ...], spans: list[Span], listed: list[str | None], now: datetime, zone: tzinfo
    ) -> tuple[list[Resolved | None], str | None]:
        ends, starts = [0, *(span[2] for span in spans)], [*(span[1] for span in spans), len(words)]
        gaps = [words[end:start] for end, start in zip(ends, starts, strict=True)]
        bound = [
            Bound(kind, words[first:last], gaps[at], gaps[at + 1], tuple(normal_words(value)) if value else ())
            for at, ((label, first, last, _), value) in enumerate(zip(spans, listed, strict=True))
            if (kind := self._builtins[label])
        ]
        if now.utcoffset() is None:
            now = now.replace(tzinfo=zone)
        return resolve(bound, language=self.manifest.language, now=now, zone=zone, untagged=sum(gaps, ()))

    def _explain(self, outputs: Outputs, ranked: list[int], spans: list[Span], everything: bool) -> Explanation:
        names = self._intents
        intents = {
            names[index]: outputs[graph.INTENT_ATTENTION][index].tolist()
            for index in (range(len(names)) if everything else ranked)
        }
        slots = []
        for label, first, last, _ in spans:
            rows = outputs[graph.SLOT_ATTENTION][self._type_of_label[label], first:last]
            slots.append((rows[0] if last - first == 1 else np.add.reduce(rows) / (last - first)).tolist())
        if not everything:
            return Explanation(intents, slots)
        matrices = outputs[graph.SLOT_ATTENTION].tolist() if self._labels else []
        return Explanation(intents, slots, dict(zip(self._slot_types, matrices, strict=True)))


def _zone(name: str) -> tzinfo:
    if name == "UTC":  # spares the start from listing the zones
        return UTC
    # Checked against the list first, since ZoneInfo would take the caller's text as a path.
    if name not in _zone_names():
        raise InputError('timezone: not an IANA time zone, such as "Europe/Oslo"')
    return ZoneInfo(name)
