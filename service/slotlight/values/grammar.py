"""Reads a run of known words: words to pieces, pieces to tokens, tokens to every phrase among them."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any
from zoneinfo import ZoneInfo

from slotlight.text.normal import normalise
from slotlight.values import numerals
from slotlight.values.chart import SURE, WEAK, Edges, Grammar, Rule, Sense
from slotlight.values.english import amounts, clocks, dates, holidays, joins, lengths, numbers, zones
from slotlight.values.english.neighbours import (
    EDGE,
    EVERYDAY,
    HESITATIONS,
    JOINED,
    LEADS,
    NO_SENSES,
    NO_UNIT,
    is_ordinary,
    is_weight,
    ruled_out,
)
from slotlight.values.english.tokens import OTHER_SPELLINGS, merged, pieces_of, punctuation, stray_piece
from slotlight.values.phrases import CORE, FAMILIES, KNOWN, UNKNOWN, Family, Phrase, longest_first, with_shared_units

_MAX_LETTERS = 40  # of a word
_MAX_PIECES = 96  # of a run
_MAX_KEPT = 6  # tokens, of an ending whose column is kept: longer ones seldom come again
# Numbers in a row are a phrase wherever it is cut. Only the longest and the shortest are kept, so the work is linear.
_ROWS, _MAX_ROWS = ("<unread_number>", "<vague_number>"), 5
_NUMERALS = frozenset(("<figure>", "<ordinal>"))
# A lone phrase is no part of a longer one.
_TOPS: dict[str, Family] = {f"<{lone}{family}>": family for family in FAMILIES for lone in ("", "lone_")}
_TOPS["<lone_day>"] = "moment"
_UNREAD: dict[str, Family] = {f"<unread_{family}>": family for family in FAMILIES}
_FAMILIES = _TOPS | _UNREAD
_UNITS = frozenset(("<unit>", "<measure>", "<percent>", "<degrees>", "<currency>", "<cents>", "<sign>", "<scale>"))
# Every phrase has a word of one of these classes, a numeral, or a word of a sure rule made of words alone.
_CORES = {"<month>", "<weekday>", "<weekdays>", "<near_day>", "<unit>", "<part>", "<parts>", "<named_hour>"}
_CORES |= {"<frequency>", "<period>", "<scale>", "<denominator>", "<round_th>", "<measure>", "<degrees>", "<cents>"}
_CLOCK_ENDS = frozenset(("am", "pm", "m", "oclock", "noon", "midnight"))
_CLAIMS_A_NUMBER = frozenset(("<meridiem>", "<month>", "oclock"))  # "for two hours ten am"
_NO_CORES = ("<sign>", "<currency>", "<zone>", "<nth>")

type _Token = tuple[str, frozenset[str]]  # a piece, and the senses that its neighbours rule out
type _Top = tuple[Family, int, list[Any], list[Any]]  # the tokens left after it; its sure readings, and weak ones
_NO_READING = object()  # stands among the sure ones for a rule that says that the words are one phrase


class Reader:
    def __init__(self, *, english: bool, currencies: bool, temperatures: bool) -> None:
        self._english = english
        table: list[Rule] = [*holidays.RULES]
        self._senses: dict[str, list[Sense]] = {"minus_sign": [("minus", None, 0), ("-", None, 0)]}
        self._senses["lone_one"] = [("<figure>", 1, WEAK)]
        self._cores = {"lone_one", "weekend", "grand", "weekday", "workday", *numbers.SPELT}
        for module in (numbers, amounts, lengths, clocks, zones, dates, joins):
            table += module.RULES
            for symbol, words in module.CLASSES.items():
                self._cores.update(words if symbol in _CORES else ())
                for word, value in words.items():
                    strength = WEAK if word in EVERYDAY else 0 if value is None else SURE
                    self._senses.setdefault(word, []).append((symbol, value, strength))
        if currencies and english:
            from slotlight.values.english.currencies import currency_rules

            table += currency_rules()
        if temperatures:
            table += amounts.SHORT_TEMPERATURES
        for head, pattern, _ in table:
            needed = [part.split("|") for part in pattern.lstrip("!").split() if part[-1] != "?"]
            is_sure_alone = "<" not in pattern and pattern[0] != "~" and head not in _NO_CORES
            if is_sure_alone and not any(map(self._cores.issuperset, needed)):
                self._cores.update(needed[-1])
        self._grammar = Grammar(table)
        self._known = self._grammar.symbols.union(
            self._senses, numbers.SPELT, ("mid", "per", "clock", "p", "lunch", "firsts")
        )
        self._plain = self._known.union(HESITATIONS, OTHER_SPELLINGS)
        self._token = lru_cache(maxsize=2048)(self._closed)
        self._short_column = lru_cache(maxsize=4096)(self._column)
        self.look_up = lru_cache(maxsize=8192)(self._look_up)

    def _look_up(self, word: str) -> int:
        if word.isalpha() and word.isascii() and word.lower() not in self._plain:  # most words, so settled first
            return KNOWN if self._english and stray_piece(word) else UNKNOWN
        if len(word) > _MAX_LETTERS or not (
            self._english or word[0] == JOINED or numerals.is_wordless(normalise(word))
        ):
            return UNKNOWN
        if word.lower() in HESITATIONS or word.startswith(JOINED + zones.PLACE):
            return KNOWN
        pieces = pieces_of(word)
        is_numeral = [numerals.is_numeral(piece) or piece in numbers.SPELT for piece in pieces]
        if not all(numeral or piece in self._known for piece, numeral in zip(pieces, is_numeral, strict=True)):
            return UNKNOWN
        return CORE if any(is_numeral) or not self._cores.isdisjoint(pieces) else KNOWN

    def is_numeral(self, word: str) -> bool:
        return any(piece in numbers.SPELT or numerals.is_numeral(piece) for piece in pieces_of(word)[:1])

    def ends_a_time(self, word: str) -> bool:
        return self.is_numeral(word) or not _CLOCK_ENDS.isdisjoint(pieces_of(word[:_MAX_LETTERS]))

    def _closed(self, piece: str, lost: frozenset[str]) -> Edges:
        senses = [(piece, None, 0), *self._senses.get(piece, ())]
        if piece in numbers.SPELT or numerals.is_numeral(piece):
            digits = numbers.SPELT.get(piece, piece)
            senses += numerals.senses(digits, english=self._english, spelt=digits != piece)
        elif piece.startswith(zones.PLACE) and piece != zones.PLACE:
            senses.append(("<zone>", ZoneInfo(piece.removeprefix(zones.PLACE)), SURE))
        return self._grammar.closed(tuple(sense for sense in senses if sense[0] not in lost))

    def read(self, words: Sequence[str], gaps: Sequence[str], before: str | None, after: str | None) -> list[Phrase]:
        """Longest first. `gaps` has the text before each word. The neighbours are None for words read on their own."""
        pieces: list[str] = []
        starts: dict[int, int] = {}  # from a place among the pieces to that among the words
        ends: dict[int, int] = {}
        hesitated = False
        for index, (word, gap) in enumerate(zip(words, gaps, strict=True)):
            gap, hesitated = " " if hesitated else gap, word.lower() in HESITATIONS
            if hesitated:
                continue
            is_stray = word.isalpha() and word.lower() not in self._plain and (stray := stray_piece(word))
            own, start = [stray] if is_stray else pieces_of(word), len(pieces)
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
        if len(pieces) > _MAX_PIECES:
            return []
        context = [before or EDGE, *pieces, after or EDGE]
        tokens, length = self._tokens(context, in_sentence=before is not None), len(pieces)
        found: dict[tuple[Family, int, int], list[list[Any]]] = {}  # the sure readings, and the weak ones
        chart: list[Edges] = [{}]
        for start in reversed(range(length)):
            is_short = length - start <= _MAX_KEPT
            edges, tops = self._short_column(tokens[start:]) if is_short else self._column(tokens[start:], chart)
            chart.append(edges)
            for family, rest, sure, weak in tops if start in starts else ():
                end = length - rest
                if end in ends and (
                    before is None or end - start > 3 or not is_ordinary(family, context[start : end + 2])
                ):
                    lists = found.setdefault((family, starts[start], ends[end]), [[], []])
                    lists[0] += sure
                    lists[1] += weak
        phrases = []
        for key, (marked, weak) in found.items():
            sure, lead = [each for each in marked if each is not _NO_READING], _lead(words, key[1])
            if marked:
                phrases.append(Phrase(*key, True, tuple(sure), lead))
            if weak and not sure:
                phrases.append(Phrase(*key, False, tuple(weak), lead))
        return longest_first([*phrases, *with_shared_units(phrases, words)])

    def _column(self, tokens: tuple[_Token, ...], chart: Sequence[Edges] = ()) -> tuple[Edges, list[_Top]]:
        """What begins at the first token: every edge, and those that are whole phrases."""
        chart = chart or [{}, *(self._short_column(tokens[at:])[0] for at in reversed(range(1, len(tokens))))]
        edges = self._grammar.column(self._token(*tokens[0]), chart)
        for symbol in _ROWS:
            if len(edges.get(symbol, ())) > _MAX_ROWS:
                longest, *others = sorted(edges[symbol])
                edges[symbol] = [longest, *others[-_MAX_ROWS + 1 :]]
        tops: dict[tuple[Family, int], _Top] = {}
        for symbol in filter(_FAMILIES.__contains__, edges):
            family = _FAMILIES[symbol]
            for rest, value, strength in edges[symbol]:
                if symbol not in _UNREAD or strength != WEAK:
                    _, _, sure, weak = tops.setdefault((family, rest), (family, rest, [], []))
                    (weak if strength == WEAK else sure).append(_NO_READING if symbol in _UNREAD else value)
        return edges, list(tops.values())

    def _tokens(self, context: Sequence[str], *, in_sentence: bool) -> tuple[_Token, ...]:
        tokens: list[_Token] = []
        for before, piece, after, later in zip(context, context[1:], context[2:], [*context[3:], EDGE], strict=False):
            lost = NO_SENSES
            if piece == "minus" and tokens and "<figure>" in self._token(before, NO_SENSES):
                piece = "."  # a subtraction
            elif piece in ("pound", "pounds") and in_sentence and is_weight(context, after):
                lost = frozenset(["<currency>"])
            elif in_sentence and (piece in EVERYDAY or not _NUMERALS.isdisjoint(self._token(piece, lost))):
                senses, next_senses = self._token(piece, lost), self._token(after, lost)
                counts = after not in EVERYDAY and after not in NO_UNIT and not _UNITS.isdisjoint(next_senses)
                counts = counts and not ("<sign>" in next_senses and numerals.is_numeral(later))
                lost = ruled_out(before, piece, after, senses, counts)
                if "<remainder>" in senses and (after in NO_UNIT or not _CLAIMS_A_NUMBER.isdisjoint(next_senses)):
                    lost |= {"<remainder>"}
            tokens.append((piece, lost))
        return tuple(tokens)


def _lead(words: Sequence[str], first: int) -> int:
    count = 0
    while first + count + 1 < len(words) and words[first + count].lower() in LEADS:
        count += 1
    return count


reader = cache(Reader)
