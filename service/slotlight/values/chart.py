"""Rules over tokens, and a bottom-up chart parser that finds every phrase that they allow."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

# How plainly some words are a value. WEAK ones are a value only where one is known to be: "may", a lone "seven".
SURE, WEAK = 1, 2
# A mark before a pattern sets its strength from the union of its parts'. With none, one weak part makes it weak.
_STRENGTHS = {
    "": (SURE, SURE, WEAK, WEAK),
    "+": (WEAK, SURE, WEAK, SURE),  # one sure part is enough
    "!": (SURE, SURE, SURE, SURE),
    "~": (WEAK, WEAK, WEAK, WEAK),
}
_MAX_EDGES = 150  # from one token: bounds the work on text that no one would say

type Sense = tuple[str, Any, int]  # a symbol that a token stands for, its value, its strength. A word has None and 0
type Token = tuple[Sense, ...]
type Edges = dict[str, list[tuple[int, Any, int]]]  # symbol -> (tokens left after it, value, strength), from one token
type Classes = dict[str, dict[str, Any]]  # symbol -> the words that stand for it, with their values
type Table = Mapping[str, Callable[..., Any]]


class Rule(NamedTuple):
    """`pattern` is words and <symbols> in order, with `a|b` for either and `a?` for an optional one.

    `build` gets the values of the <symbols>, and returns that of the phrase, or None if these words are none.
    """

    head: str
    pattern: str
    build: Callable[..., Any]


def rules(head: str, table: Table) -> list[Rule]:
    return [Rule(head, pattern, build) for pattern, build in table.items()]


def same[T](value: T) -> T:
    return value


def always(value: object) -> Callable[..., Any]:
    return lambda *_: value


class _Node:
    __slots__ = ("children", "rules")

    def __init__(self) -> None:
        self.children: dict[str, _Node] = {}
        self.rules: list[tuple[str, Callable[..., Any], Sequence[int]]] = []

    def child(self, symbol: str) -> _Node:
        return self.children.get(symbol) or self.children.setdefault(symbol, _Node())


class Grammar:
    def __init__(self, table: Iterable[Rule]) -> None:
        self._root = _Node()
        self.symbols: set[str] = set()  # and words: all that the patterns name
        for head, pattern, build in table:
            mark = pattern[0] if pattern[0] in _STRENGTHS else ""
            nodes = [self._root]
            for element in pattern.removeprefix(mark).split():
                choices = element.rstrip("?").split("|")
                self.symbols.update(choices)
                reached = [node.child(symbol) for node in nodes for symbol in choices]
                nodes = reached + nodes if element.endswith("?") else reached
            for node in nodes:
                node.rules.append((head, build, _STRENGTHS[mark]))

    def closed(self, token: Token) -> Edges:
        """All that a token stands for by itself, as `column` takes it. Worth keeping, as it needs no context."""
        edges: Edges = {}
        agenda = list(token)
        for symbol, value, strength in agenda:
            edges.setdefault(symbol, []).append((0, value, strength))
            node = self._root.children.get(symbol)
            for head, build, strengths in node.rules if node else ():
                built = build() if value is None else build(value)
                if built is not None and (edge := (head, built, strengths[strength])) not in agenda:
                    agenda.append(edge)
        return edges

    def column(self, token: Edges, chart: Sequence[Edges]) -> Edges:
        """The phrases that begin at a token. `chart[n]` has those that begin n tokens before the end of the run.

        So a column depends on what follows it alone, and serves every run that ends in the same tokens.
        """
        firsts, rest = self._root.children, len(chart) - 1
        edges = {symbol: [(rest, value, strength) for _, value, strength in alone] for symbol, alone in token.items()}
        agenda = [(firsts[symbol], edge) for symbol in filter(firsts.__contains__, edges) for edge in edges[symbol]]
        seen = set()
        for first, (end, value, strength) in islice(agenda if rest else (), _MAX_EDGES):
            paths = [(first, end, () if value is None else (value,), strength)]
            for node, at, values, parts in paths:
                for head, build, strengths in node.rules if at < rest else ():
                    built = build(*values)
                    if built is not None and (head, edge := (at, built, strengths[parts])) not in seen:
                        seen.add((head, edge))
                        edges.setdefault(head, []).append(edge)
                        if head in firsts:
                            agenda.append((firsts[head], edge))
                if at and (children := node.children):
                    following = chart[at]
                    for name in filter(children.__contains__, following):
                        for after, part, more in following[name]:
                            taken = values if part is None else (*values, part)
                            paths.append((children[name], after, taken, parts | more))
        return edges
