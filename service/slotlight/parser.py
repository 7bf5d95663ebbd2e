"""Text in, intent, slots and explanation out. `Parser` calls the stages in order, and does nothing else."""

import os
from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Any, Self

from msgspec.structs import replace

from slotlight.bundle.archive import Bundle, read_bundle
from slotlight.bundle.shipped import located
from slotlight.decision import Decider
from slotlight.errors import BundleError, InputError
from slotlight.explanation import Explainer
from slotlight.limits import Limits
from slotlight.lists.filling import ListFiller, lexicon_of
from slotlight.lists.lexicon import Lexicon
from slotlight.lists.mentions import Mentions
from slotlight.lists.personal import Lines, build_lexicon
from slotlight.network.graph import MARKS, Outputs, Runnable
from slotlight.network.network import Network
from slotlight.options import Options, Prefer, zone_named
from slotlight.results import Explain, ModelId, Result
from slotlight.slots import SlotFiller
from slotlight.speech.hearing import Answer, reply_to, requests_heard
from slotlight.speech.marks import Marks, marks_of
from slotlight.text.hints import hints_of
from slotlight.text.tags import ScoredSpan
from slotlight.text.words import Words, find_words
from slotlight.values import Finder
from slotlight.values.filling import SpanFiller
from slotlight.values.finder import Found
from slotlight.values.keeping import keeping_values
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
        labels, lexicon = bundle.manifest.labels, lexicon_of(bundle)
        self.network = Network(bundle, lexicon, threads=threads, stand_in=stand_in)
        self.vocabulary, self.lexicon = bundle.vocabulary, lexicon
        self.explains = self.network.has_attention
        self._decider = Decider(labels, self.threshold)
        self.finder = Finder(bundle.lexicon, bundle.manifest.language)
        self._spans = SpanFiller(bundle, self.finder)
        self._lists = ListFiller(bundle, lexicon, self.network, self._spans.labels)
        self.slot_types = self._lists.slot_types  # labelled or only declared
        self.zone = zone_named(timezone) if timezone else None  # None is the machine's
        self._filler = SlotFiller(self._spans.labels)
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
        path = located(path)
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
        lexicon: Lines | Lexicon | None = None,
    ) -> Result:
        """Parse one utterance. Raises InputError for a bad option or a text past the limits.

        `intents` ranks only those. `now` and the IANA `timezone` are for resolving times: with no `timezone` the
        offset of `now` is the zone, and a `now` with no offset is a local time. `expect` names the slots that a
        dialogue has just asked for. `prefer` says which Monday "on Monday" is, whatever the sentence's tense.
        `lexicon` has slot lines for this call alone, or what `build_lexicon` made of them.
        """
        built = None if lexicon is None else build_lexicon(lexicon)
        return self.parse_with(text, Options(explain, top_k, intents, now, timezone, expect, prefer, built))

    def parse_many(
        self, texts: Iterable[str], *, lexicon: Lines | Lexicon | None = None, **options: Any
    ) -> list[Result]:
        """Parse each text with the options of `parse`."""
        if isinstance(texts, str):
            raise InputError("texts: expected several texts, not one string")
        checked = Options(**options, lexicon=None if lexicon is None else build_lexicon(lexicon))
        # One at a time: int8 scales activations per tensor, so a padded batch would change the answers.
        return [self.parse_with(text, checked) for text in texts]

    def parse_with(self, text: str, options: Options) -> Result:
        options.check_against(self.manifest.labels)
        options.check_expected(self.slot_types)
        words = self.limits.words_of(text, options.explain)
        if not words.offsets:
            return self._without_words(text, options)
        as_said, marks, spans = self._answer(words, options)
        if marks is None and not (options.expect and self.network.has_marks and len(words) > 2):
            return as_said
        answer = self._answering(options)
        free, answer_freely = as_said, answer
        if options.expect or options.intents:  # what the dialogue hopes for must not hide a second request
            plain = replace(options, expect=(), intents=None, explain="none")
            (free, marks, spans), answer_freely = self._answer(words, plain), self._answering(plain)
        if marks is None:
            return as_said
        return reply_to(as_said, words, requests_heard(free, words, marks, spans, answer_freely), answer)

    def read(
        self, words: Words, expect: Collection[str] = (), mentions: Mentions | None = None, *, attention: bool = False
    ) -> tuple[Found, Outputs]:
        """What the grammar and the model make of one or more words."""
        found = self.finder.find(words)
        hints = hints_of(found.kinds, expect, len(words)) if found.runs or expect else ()
        return found, self.network.run(words, hints, mentions.matches() if mentions else None, attention=attention)

    def _answering(self, options: Options) -> Answer:
        """Answers any words as one plain request, each text once."""
        known: dict[str, Result] = {}
        return lambda part: known.get(part.text) or known.setdefault(part.text, self._answer(part, options)[0])

    def _answer(self, words: Words, options: Options) -> tuple[Result, Marks | None, list[ScoredSpan]]:
        """The reply if these words are one plain request; the marks that say if they are; and the tagger's spans."""
        explains = self.explains and options.explain != "none"
        mentions = self._lists.find(words, options.lexicon)
        found, outputs = self.read(words, options.expect, mentions, attention=explains)
        tagged = self.network.decode(outputs)
        spans = self._spans.fill(words, tagged, found, outputs, options.expect)
        listed = self._lists.fill(spans, mentions, outputs, options.expect)
        marks = keeping_values(listed.keeping_names(marks_of(outputs.get(MARKS))), words, found)
        decision = self._decider.decide(outputs, options, marks is not None and marks.negates)
        if listed.lacks_value and decision.intent:
            decision = replace(decision, rejection="unknown_value")
        spans = listed.spans
        values = self._values.read(words, spans, listed.values, found, options)
        explanation = None
        if explains:
            explanation = self._explainer.explain(
                outputs, decision.ranking, self._spans.learned(spans), options.explain
            )
            self._spans.explain_the_rest(explanation, spans, len(words))
        result = Result(
            words.text,
            self.model,
            decision.intent,
            decision.ranking,
            self._filler.tokens(words, listed),
            self._filler.slots(words, listed, values.resolved),
            values.when,
            explanation,
            decision.scope,
            decision.rejection,
            implied=self._decider.implied(outputs, decision),
        )
        return result, marks, tagged

    def _without_words(self, text: str, options: Options) -> Result:
        explains, decision = self.explains and options.explain != "none", self._decider.without_words
        nothing = self._explainer.explain({}, (), (), options.explain) if explains else None
        return Result(text, self.model, None, (), (), (), None, nothing, decision.scope, decision.rejection)
