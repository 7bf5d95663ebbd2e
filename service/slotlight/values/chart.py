"""Rules over tokens, and a bottom-up chart parser that finds every phrase that they allow."""

from collections.abc import Callable, Iterable, Mapping, Sequence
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
type Edges = dict[str, list[tuple[int, Any, int]]]  # symbol -> (end, value, strength), all from one token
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
        """All that a token stands for by itself, as `parse` takes it. Worth keeping, as it needs no context."""
        return self._grow({}, [(symbol, 1, value, strength) for symbol, value, strength in token], 0, [{}, {}])

    def parse(self, tokens: Sequence[Edges]) -> list[Edges]:
        """The phrases that begin at each token. Going backwards, a rule finds all but its first part complete."""
        chart: list[Edges] = [{}] * (len(tokens) + 1)
        for start in reversed(range(len(tokens))):
            alone = [(symbol, start + 1, *edge[1:]) for symbol, edges in tokens[start].items() for edge in edges]
            chart[start] = self._grow({}, alone, len(alone), chart)
        return chart

    def _grow(self, edges: Edges, agenda: list[tuple[Any, ...]], closed: int, chart: Sequence[Edges]) -> Edges:
        """The first `closed` edges of the agenda have had the rules of one part applied."""
        firsts, seen = self._root.children, set()
        for number, (symbol, end, value, strength) in enumerate(agenda):
            edges.setdefault(symbol, []).append((end, value, strength))
            if symbol not in firsts or number > _MAX_EDGES:
                continue
            paths = [(firsts[symbol], end, () if value is None else (value,), strength)]
            for node, at, values, parts in paths:
                if node.rules and (at > end or number >= closed):
                    for head, build, strengths in node.rules:
                        built = build(*values)
                        if built is not None and (edge := (head, at, built, strengths[parts])) not in seen:
                            seen.add(edge)
                            agenda.append(edge)
                children, following = node.children, chart[at]
                for name in children if len(children) < len(following) else following:
                    if name in children and name in following:
                        for after, part, more in following[name]:
                            paths.append(
                                (children[name], after, values if part is None else (*values, part), parts | more)
                            )
        return edges
