"""Other ways to take a sentence that was refused as the model first took it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from slotlight.errors import InputError
from slotlight.home.glosses import glosses_of
from slotlight.home.language import Language
from slotlight.home.misheard import respelt
from slotlight.home.names import Names, Reading
from slotlight.home.own_words import takes_stand_ins
from slotlight.home.plainer import plainer
from slotlight.home.requests import splits
from slotlight.lists.known import known_words
from slotlight.parser import Parser
from slotlight.results import Intent, Result

# Where a model doubts, the checks decide: on intents of this confidence, down to this share of its threshold.
RUNNER_UP, NEAR_SCOPE = 0.05, 0.25
MAX_PLAINER = 4  # sentences that are tried in place of one


class Attempt(Struct, frozen=True):
    """It `is_verbatim` if it is the model's first choice, for the very words that were said."""

    reading: Reading
    results: list[Result]
    is_verbatim: bool


class Attempts:
    def __init__(self, parser: Parser, names: Names, language: Language, parse: Callable[[str], Result]) -> None:
        self._parser, self._names, self._language, self._parse = parser, names, language, parse
        self._stand_ins = takes_stand_ins(parser)
        self._knows = known_words(parser.vocabulary, parser.network.tokenizer)

    def after(self, reading: Reading, result: Result) -> Iterator[Attempt]:
        """The likeliest first."""
        parse = cache(lambda text: result if text == reading.text else self._parse(text))
        yield from islice(self._of(reading, parse, is_verbatim=True), 1, None)
        for sentence in self._rewritten(reading):
            with suppress(InputError):  # it may have grown past a limit
                again = self._names.reading(self._parser.limits.words_of(sentence), stand_ins=self._stand_ins)
                yield from self._of(again, parse, is_verbatim=False)

    def _of(self, first: Reading, parse: Callable[[str], Result], *, is_verbatim: bool) -> Iterator[Attempt]:
        tried = []
        for reading, texts in self._cuts(first):
            tried.append(Attempt(reading, list(map(parse, texts)), is_verbatim))
            yield tried[-1]
        for attempt in tried:
            # One part at a time, so that the attempts stay few.
            for at, result in enumerate(attempt.results):
                for intent in self._credible(result):
                    if intent != result.intent:
                        results = [*attempt.results[:at], replace(result, intent=intent), *attempt.results[at + 1 :]]
                        yield Attempt(attempt.reading, results, is_verbatim and intent == result.ranking[0])

    def _cuts(self, first: Reading) -> Iterator[tuple[Reading, list[str]]]:
        second = self._names.other_reading(first, stand_ins=self._stand_ins)
        readings = [first, second] if second else [first]
        yield from ((reading, [reading.text]) for reading in readings)
        for reading in readings:
            yield from ((reading, parts) for parts in splits(reading.text, list(glosses_of(reading, self._language))))

    def _credible(self, result: Result) -> list[Intent]:
        """Only a model of `train-home` has noted which of its words go with which intent."""
        is_near = self._stand_ins and (result.scope or 0) >= NEAR_SCOPE * self._parser.threshold
        if not is_near or result.rejection not in (None, "unsure", "out_of_scope"):
            return []
        return [intent for intent in result.ranking if intent.confidence >= RUNNER_UP]

    def _rewritten(self, reading: Reading) -> Iterator[str]:
        glosses = list(glosses_of(reading, self._language))
        yield from islice(plainer(reading, glosses), MAX_PLAINER)
        if self._names.house.entities and (sentence := respelt(reading, glosses, self._names.lexicon, self._knows)):
            yield sentence
