"""Reads a whole span as a duration or a moment: words to tokens, tokens to phrases, phrases to one reading."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from slotlight.results import Kind
from slotlight.values.clock_rules import CLOCK_RULES, RANGE_RULES
from slotlight.values.date_rules import DATE_RULES
from slotlight.values.durations import HOUR, Duration, with_durations
from slotlight.values.moment import Moment, joined
from slotlight.values.rules import Rules, Token
from slotlight.values.tokens import tokenise

_PHRASES = Rules(CLOCK_RULES + DATE_RULES, "<moment>", "<start>", "<end>")
_RANGES = Rules(RANGE_RULES, "<moment>")
_DECADE = re.compile(r"\d+0s")
_LINKS = frozenset(("on", "of", "for", "during"))
_WORDS = _PHRASES.words | _LINKS | {"and"}


def read(binding: Kind, words: Sequence[str], language: str) -> Moment | Duration:
    return _read_duration(words, language) if binding == "duration" else _read_temporal(binding, words, language)


@lru_cache(maxsize=4096)
def is_temporal_word(word: str) -> bool:
    """Whether some English phrase for a time or a duration could hold this word."""
    with suppress(ValueError, OverflowError):
        return all(len(token) > 1 or not _WORDS.isdisjoint(token) for token in tokenise([word], "en"))
    return False


def _read_duration(words: Sequence[str], language: str) -> Duration:
    duration = _lone_duration(with_durations(tokenise(_second_as_unit(words), language)))
    if not duration:
        raise ValueError("not a duration")
    return duration


def _read_temporal(binding: Kind, words: Sequence[str], language: str) -> Moment | Duration:
    if _DECADE.fullmatch(words[-1]):
        raise ValueError("'90s' is a decade or a timer")
    if "second" not in words:
        return _read(binding, words, language)
    # "Twenty second" is a day of the month or a timer. Where both fit, only a date slot settles it.
    readings = []
    for wording in (words, _second_as_unit(words)):
        with suppress(ValueError):
            readings.append(_read(binding, wording, language))
    (reading,) = readings[:1] if binding == "date" else readings
    return reading


def _second_as_unit(words: Sequence[str]) -> list[str]:
    return ["seconds" if word == "second" else word for word in words]


def _lone_duration(tokens: list[Token]) -> Duration | None:
    if len(tokens) == 2 and "for" in tokens[0]:
        tokens = tokens[1:]
    return tokens[0].get("<duration>") if len(tokens) == 1 else None


def _read(binding: Kind, words: Sequence[str], language: str) -> Moment | Duration:
    tokens = with_durations(tokenise(words, language))
    if duration := _lone_duration(tokens):
        if duration.seconds >= 100 * HOUR:
            raise ValueError("'eighteen hundred hours' may be a time of day")
        return duration
    tokens = _PHRASES.rewrite(tokens, binding)
    if len(tokens) > 2:
        tokens = _RANGES.rewrite(tokens)
    moments = [token["<moment>"] for token in tokens if "<moment>" in token]
    if not moments or "<moment>" not in tokens[-1] or any("<moment>" not in t and _LINKS.isdisjoint(t) for t in tokens):
        raise ValueError("a word is left over")
    return joined(moments)
