"""Reads a run of known words: words to pieces, pieces to tokens, tokens to every phrase among them."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from slotlight.text.normal import normalise
from slotlight.values import numerals
from slotlight.values.chart import SURE, WEAK, Edges, Grammar, Rule, Sense
from slotlight.values.english import amounts, clocks, dates, holidays, joins, lengths, neighbours, numbers
from slotlight.values.english.neighbours import EDGE, EVERYDAY, is_ordinary, ruled_out
from slotlight.values.english.tokens import merged, pieces_of, punctuation
from slotlight.values.phrases import FAMILIES, Family, Phrase, longest_first

_MAX_LETTERS = 40  # of a word
_TOPS: dict[str, Family] = {f"<{family}>": family for family in FAMILIES} | {"<lone_day>": "moment"}
_UNREAD: dict[str, Family] = {f"<unread_{family}>": family for family in FAMILIES}
_UNITS = frozenset(("<unit>", "<measure>", "<percent>", "<degrees>", "<currency>", "<cents>", "<sign>", "<scale>"))
# Every phrase has a word of one of these classes, a numeral, or the last word of a rule made of words alone.
_CORES = {"<month>", "<weekday>", "<weekdays>", "<near_day>", "<unit>", "<part>", "<parts>", "<named_hour>"}
_CORES |= {"<frequency>", "<period>", "<scale>", "<denominator>", "<round_th>", "<measure>", "<degrees>", "<cents>"}
_NO_CORES = ("<sign>", "<currency>", "<zone>", "<nth>")


class Reader:
    def __init__(self, *, english: bool, currencies: bool) -> None:
        self._english = english
        table: list[Rule] = [*holidays.RULES]
        self._senses: dict[str, list[Sense]] = {"minus_sign": [("minus", None, 0), ("-", None, 0)]}
        self._senses["lone_one"] = [("<figure>", 1, WEAK)]
        self._cores = {"lone_one", "weekend", "grand"}
        for module in (numbers, amounts, lengths, clocks, dates, joins):
            table += module.RULES
            for symbol, words in module.CLASSES.items():
                self._cores.update(words if symbol in _CORES else ())
                for word, value in words.items():
                    strength = WEAK if word in EVERYDAY else 0 if value is None else SURE
                    self._senses.setdefault(word, []).append((symbol, value, strength))
        if currencies and english:
            from slotlight.values.english.currencies import currency_rules

            table += currency_rules()
        for head, pattern, _ in table:
            if "<" not in pattern and head not in _NO_CORES:
                self._cores.update([part for part in pattern.lstrip("~!").split() if part[-1] != "?"][-1].split("|"))
        self._grammar = Grammar(table)
        self._known = self._grammar.symbols.union(self._senses, numbers.SPELT, ("mid", "per", "clock", "p", "lunch"))
        self._token = lru_cache(maxsize=2048)(self._closed)
        self.look_up = lru_cache(maxsize=8192)(self._look_up)

    def _look_up(self, word: str) -> int:
        """0 for a word that no phrase has, 2 for one that a phrase can be built round, and 1 for any other."""
        if len(word) > _MAX_LETTERS:
            return 0
        if not (self._english or word[0] == "_" or numerals.is_wordless(normalise(word))):
            return 0
        pieces = pieces_of(word)
        is_numeral = [numerals.is_numeral(piece) or piece in numbers.SPELT for piece in pieces]
        if not all(numeral or piece in self._known for piece, numeral in zip(pieces, is_numeral, strict=True)):
            return 0
        return 2 if any(is_numeral) or not self._cores.isdisjoint(pieces) else 1

    def _closed(self, piece: str, lost: frozenset[str] = frozenset()) -> Edges:
        senses = [(piece, None, 0), *self._senses.get(piece, ())]
        if piece in numbers.SPELT or numerals.is_numeral(piece):
            digits = numbers.SPELT.get(piece, piece)
            senses += numerals.senses(digits, english=self._english, spelt=digits != piece)
        return self._grammar.closed(tuple(sense for sense in senses if sense[0] not in lost))

    def read(self, words: Sequence[str], gaps: Sequence[str], before: str | None, after: str | None) -> list[Phrase]:
        """Longest first. `gaps` has the text before each word. The neighbours are None for words read on their own."""
        pieces: list[str] = []
        starts: dict[int, int] = {}  # from a place among the pieces to that among the words
        ends: dict[int, int] = {}
        for index, (word, gap) in enumerate(zip(words, gaps, strict=True)):
            own, start = pieces_of(word), len(pieces)
            mark = punctuation(pieces[-1] if pieces else before or EDGE, gap, own[0]) if own and gap != " " else ""
            if mark and (pieces or mark == "minus_sign"):
                pieces.append(mark)
                start += mark != "minus_sign"
            if own and pieces and (both := merged(pieces[-1], own[0])):
                ends.pop(len(pieces), None)
                pieces[-1:] = both, *own[1:]
            else:
                starts.setdefault(start, index)
                pieces += own
            ends[len(pieces)] = index + 1
        context = [before or EDGE, *pieces, after or EDGE]
        chart = self._grammar.parse(self._tokens(context, in_sentence=before is not None))
        found: dict[tuple[Family, int, int], list[list[Any]]] = {}  # the sure readings, and the weak ones
        for start, first in starts.items():
            for symbol, edges in chart[start].items():
                if family := _TOPS.get(symbol) or _UNREAD.get(symbol):
                    for end, value, strength in edges:
                        if end not in ends or (symbol in _UNREAD and strength == WEAK):
                            continue
                        if before is None or end - start > 3 or not is_ordinary(family, *context[start : end + 2]):
                            both_lists = found.setdefault((family, first, ends[end]), [[], []])
                            if symbol in _TOPS:
                                both_lists[strength - 1].append(value)
        return longest_first(
            Phrase(*key, bool(sure or not weak), tuple(sure or weak)) for key, (sure, weak) in found.items()
        )

    def _tokens(self, context: Sequence[str], *, in_sentence: bool) -> list[Edges]:
        tokens = list(map(self._token, context[1:-1]))
        for at, token in enumerate(tokens):
            before, piece, after = context[at : at + 3]
            if piece == "minus" and at and "<figure>" in tokens[at - 1]:
                tokens[at] = {}  # a subtraction
            elif in_sentence:
                counts = at + 1 < len(tokens) and after not in EVERYDAY and not _UNITS.isdisjoint(tokens[at + 1])
                if counts and (after in neighbours.NO_UNIT or "<sign>" in tokens[at + 1]):
                    counts = after not in neighbours.NO_UNIT and not numerals.is_numeral(context[at + 3])
                if lost := ruled_out(before, piece, after, token, counts):
                    tokens[at] = self._token(piece, lost)
        return tokens


reader = cache(Reader)
