"""A table of phrase patterns, and the rewriting of tokens by it."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, NoReturn

# Every symbol that a token can stand for: its word ("may": None) and its classes ("<month>": 5).
Token = dict[str, Any]


class Rule(NamedTuple):
    """`pattern` is symbols in order, with `a|b` for either and `a?` for an optional one.

    `build` gets the value of each <class> as the argument of that name. It raises ValueError to refuse the span.
    """

    pattern: str
    build: Callable[..., Any]
    bindings: tuple[str, ...] = ()  # the only ones under which the rule holds, if not all


class RefusalError(ValueError):
    """The words are a phrase, but one that has no value."""


def refuse(**_: object) -> NoReturn:
    """Builds a phrase that shorter rules would misread."""
    raise RefusalError("these words have no single value")


class _Node:
    __slots__ = ("children", "rules")

    def __init__(self) -> None:
        self.children: dict[str, _Node] = {}
        self.rules: list[Rule] = []

    def child(self, symbol: str) -> _Node:
        return self.children.get(symbol) or self.children.setdefault(symbol, _Node())


class Rules:
    """Replaces the longest phrase at each position by a token that stands for each of `symbols`."""

    def __init__(self, rules: Iterable[Rule], *symbols: str) -> None:
        self._symbols = symbols
        self._root = _Node()
        self.words: set[str] = set()  # and classes: all that the patterns name
        for rule in rules:
            nodes = [self._root]
            for element in rule.pattern.split():
                choices = element.rstrip("?").split("|")
                self.words.update(choices)
                reached = [node.child(symbol) for node in nodes for symbol in choices]
                nodes = reached + nodes if element.endswith("?") else reached
            for node in nodes:
                node.rules.append(rule)

    def rewrite(self, tokens: Sequence[Token], binding: str = "") -> list[Token]:
        rewritten: list[Token] = []
        start = 0
        while start < len(tokens):
            token, start = self._longest(tokens, start, binding)
            rewritten.append(token)
        return rewritten

    def _longest(self, tokens: Sequence[Token], start: int, binding: str) -> tuple[Token, int]:
        paths: list[tuple[_Node, dict[str, Any]]] = [(self._root, {})]
        matches: list[tuple[Rule, dict[str, Any]]] = []
        end = position = start
        while paths and position < len(tokens):
            token, previous, paths = tokens[position], paths, []
            position += 1
            for node, captured in previous:
                for symbol in node.children.keys() & token.keys():
                    child, value = node.children[symbol], token[symbol]
                    arguments = captured if value is None else {**captured, symbol[1:-1]: value}
                    paths.append((child, arguments))
                    for rule in child.rules:
                        if not rule.bindings or binding in rule.bindings:
                            matches = [*matches, (rule, arguments)] if end == position else [(rule, arguments)]
                            end = position
        if not matches:
            return tokens[start], start + 1
        if len(matches) > 1:
            raise ValueError("two rules read these words")
        rule, arguments = matches[0]
        return dict.fromkeys(self._symbols, rule.build(**arguments)), end
