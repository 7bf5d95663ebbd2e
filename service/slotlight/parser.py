"""Text in, intent, slots and explanation out. `Parser` calls the stages in order, and does nothing else."""

import os
from collections.abc import Collection, Iterable
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from slotlight.bundle.archive import SHIPPED, Bundle, read_bundle
from slotlight.decision import Decider
from slotlight.errors import BundleError, InputError
from slotlight.explanation import Explainer
from slotlight.limits import Limits
from slotlight.lists.lexicon import Lexicon
from slotlight.network.graph import Runnable
from slotlight.network.network import Network
from slotlight.options import Options, Prefer, zone_named
from slotlight.results import Explain, ModelId, Result
from slotlight.slots import SlotFiller
from slotlight.text.words import find_words
from slotlight.values import Finder
from slotlight.values.filling import SpanFiller
from slotlight.values.spans import ValueReader

_DEFAULT_LIMITS = Limits()
_WARM_UP = "wake me at 6"


class Parser:
    """One loaded model. Its methods may be called from several threads at once."""

    def __init__(
        self,
        bundle: Bundle,
        name: str,
        *,
        limits: Limits = _DEFAULT_LIMITS,
        threshold: float | None = None,
        timezone: str | None = None,
        threads: int = 1,
        stand_in: Runnable | None = None,
    ) -> None:
        self.manifest, self.model, self.limits = bundle.manifest, ModelId(name, bundle.version), limits
        self.threshold = bundle.manifest.threshold if threshold is None else threshold
        labels, lexicon = bundle.manifest.labels, Lexicon(bundle.lexicon)
        self.network = Network(bundle, lexicon, threads=threads, stand_in=stand_in)
        self.explains = self.network.has_attention
        self._decider = Decider(labels, self.threshold)
        self.finder = Finder(bundle.lexicon, bundle.manifest.language)
        self._spans = SpanFiller(bundle, self.finder)
        self.slot_types = dict.fromkeys(label.name for label in self._spans.labels).keys()  # labelled or only declared
        self.zone = zone_named(timezone) if timezone else None  # None is the machine's
        self._filler = SlotFiller(self._spans.labels, lexicon)
        self._values = ValueReader(self.finder, self._spans.labels, self.zone)
        self._explainer = Explainer(labels)

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str] | None = None,
        *,
        limits: Limits = _DEFAULT_LIMITS,
        threshold: float | None = None,
        timezone: str | None = None,
        threads: int = 1,
    ) -> Self:
        """Read, verify and warm up a bundle; by default, the English assistant model that ships in the package."""
        path = SHIPPED if path is None else Path(path)
        Options(timezone=timezone)  # a bad option is not the bundle's fault
        if threshold is not None and not 0 <= threshold <= 1:
            raise InputError("threshold: must be from 0 to 1")
        bundle = read_bundle(path)
        try:
            parser = cls(bundle, path.stem, threshold=threshold, timezone=timezone, threads=threads)
            parser.network.verify(find_words(_WARM_UP))
            parser.parse(_WARM_UP, explain="all")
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
        expect: Collection[str] = (),
        prefer: Prefer | None = None,
    ) -> Result:
        """Parse one utterance. Raises InputError for a bad option or a text past the limits.

        `intents` ranks only those. `now` and the IANA `timezone` are for resolving times: with no `timezone` the
        offset of `now` is the zone, and a `now` with no offset is a local time. `expect` names the slots that a
        dialogue has just asked for. `prefer` says which Monday "on Monday" is, whatever the sentence's tense.
        """
        return self.parse_with(text, Options(explain, top_k, intents, now, timezone, expect, prefer))

    def parse_many(self, texts: Iterable[str], **options: Any) -> list[Result]:
        """Parse each text with the options of `parse`."""
        if isinstance(texts, str):
            raise InputError("texts: expected several texts, not one string")
        checked = Options(**options)
        # One at a time: int8 scales activations per tensor, so a padded batch would change the answers.
        return [self.parse_with(text, checked) for text in texts]

    def parse_with(self, text: str, options: Options) -> Result:
        options.check_against(self.manifest.labels)
        options.check_expected(self.slot_types)
        explain = options.explain
        explains = self.explains and explain != "none"
        words = self.limits.words_of(text, explain)
        if not words.offsets:
            nothing = self._explainer.explain({}, (), (), explain) if explains else None
            return Result(text, self.model, None, (), (), (), None, nothing)

        found = self.finder.find(words)
        outputs = self.network.run(words, attention=explains)
        decision = self._decider.decide(outputs, options)
        spans = self._spans.fill(words, self.network.decode(outputs), found, outputs, options.expect)
        listed = self._filler.listed(words, spans)
        values = self._values.read(words, spans, listed, found, options)
        tokens, slots = self._filler.tokens(words, spans), self._filler.slots(words, spans, listed, values.resolved)
        explanation = None
        if explains:
            explanation = self._explainer.explain(outputs, decision.ranking, self._spans.learned(spans), explain)
            self._spans.explain_the_rest(explanation, spans, len(words))
        return Result(text, self.model, decision.intent, decision.ranking, tokens, slots, values.when, explanation)
