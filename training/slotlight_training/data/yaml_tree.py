"""YAML as lists, dicts and text that knows its line. No scalar is converted, so `no` and `007` stay as written."""

import re
from collections.abc import Iterator
from typing import Any
from weakref import WeakKeyDictionary

import msgspec
import yaml

from slotlight_training.data.faults import Fault
from slotlight_training.data.source import MAX_BYTES, MAX_DEPTH, Source

MAX_ALIASED_NODES = 1_000_000

_RASA_DATA = re.compile(r"""^["']?nlu["']? *:""", re.MULTILINE)
_ESCAPES = re.compile(r"(?<!\\)(?:\\u[0-9a-fA-F]{4}|\\U000[0-9a-fA-F]{5})+")
_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,17})(\.\d+)?")
_TRUTH = {"true": True, "false": False}
_YES_NO = _TRUTH | {"yes": True, "on": True, "no": False, "off": False}

_parsed: WeakKeyDictionary[Source, list[Any]] = WeakKeyDictionary()


class Text(str):
    """A scalar. `line` is where its content starts; `style` is "|" or ">" for a block."""

    line: int
    style: str | None


def documents(source: Source) -> list[Any]:
    """The documents of the file that are not empty. They are parsed once, for detection and reading alike."""
    if source not in _parsed:
        _parsed[source] = _parse(source)
    return _parsed[source]


def _parse(source: Source) -> list[Any]:
    try:
        builder = _Builder(source)
        starts = (event for event in builder.events if isinstance(event, yaml.DocumentStartEvent))
        return [document for _ in starts if (document := builder.node(next(builder.events), 0))]
    except yaml.MarkedYAMLError as error:
        origin = source.at(error.problem_mark.line + 1 if error.problem_mark else 1)
        fix = 'indent with spaces, evenly; put "|" after "examples:"; quote a value that starts with [ or holds ": "'
        raise Fault(origin, f"this is not valid YAML ({error.problem})", fix) from None
    except yaml.reader.ReaderError as error:
        origin = source.at(source.text.count("\n", 0, source.text.find(chr(error.character))) + 1)
        raise Fault(origin, f"YAML forbids the character U+{error.character:04X}", "remove it") from None


def _unescaped(text: str) -> str:
    """Rasa decodes \\u escapes before it parses a file that is all ASCII, so even those in a block count."""

    def decode(match: re.Match[str]) -> str:
        halves = match[0].encode().decode("raw_unicode_escape").encode("utf-16", "surrogatepass")
        return halves.decode("utf-16", "replace")

    return _ESCAPES.sub(decode, text) if text.isascii() and _RASA_DATA.search(text) else text


def typed(node: Any, *, yes_no: bool = False) -> Any:
    """The node with its nulls, numbers and booleans. With `yes_no`, as in YAML 1.1, `yes` and `off` are booleans."""
    if isinstance(node, dict):
        return {key: typed(value, yes_no=yes_no) for key, value in node.items()}
    if isinstance(node, list):
        return [typed(item, yes_no=yes_no) for item in node]
    if node.style:
        return str(node)
    if number := _NUMBER.fullmatch(node):
        return float(node) if number[1] else int(node)
    return None if _is_null(node) else (_YES_NO if yes_no else _TRUTH).get(node.lower(), str(node))


def origin_of(node: Any, source: Source) -> str:
    while node and not isinstance(node, str):
        node = next(iter(node.values() if isinstance(node, dict) else node))
    return source.at(node.line) if isinstance(node, Text) else str(source.file)


def convert[T](node: Any, shape: type[T], source: Source) -> T:
    """Check a node against `shape`. Its strings stay `Text`, and a key with no value counts as absent."""
    try:
        return msgspec.convert(_filled(node), shape, strict=False)
    except msgspec.ValidationError as error:
        raise Fault(origin_of(node, source), str(error), "check this block's keys and their indentation") from None


def _filled(node: Any) -> Any:
    if isinstance(node, dict):
        return {key: _filled(value) for key, value in node.items() if not _is_null(value)}
    return list(map(_filled, node)) if isinstance(node, list) else node


def _is_null(node: Any) -> bool:
    return isinstance(node, Text) and (not node or (not node.style and node in ("~", "null", "Null", "NULL")))


class _Builder:
    """Builds from the parser's events: PyYAML's own composer sets no limit on depth or on what aliases repeat."""

    def __init__(self, source: Source) -> None:
        self.events: Iterator[Any] = yaml.parse(_unescaped(source.text), yaml.CBaseLoader)
        self._source = source
        self._anchors: dict[str, tuple[Any, int, int]] = {}
        self._nodes = self._aliased_nodes = self._characters = 0

    def node(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._repeat(event)
        if event.tag is not None:
            raise self._fault(
                event, f"YAML tags such as {event.tag} are not read", "remove the tag, or quote the value"
            )
        if depth > MAX_DEPTH:
            raise self._fault(event, f"the YAML is nested more than {MAX_DEPTH} deep", "remove the nested value")
        nodes, characters = self._nodes, self._characters
        self._nodes += 1
        node: Any
        if isinstance(event, yaml.ScalarEvent):
            node = self._text(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = [self.node(child, depth + 1) for child in self._children()]
        else:
            node = self._mapping(depth)
        if event.anchor:
            self._anchors[event.anchor] = node, self._nodes - nodes, self._characters - characters
        return node

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _text(self, event: Any) -> Text:
        text = Text(event.value)
        text.style = event.style
        text.line = event.start_mark.line + (2 if event.style in ("|", ">") else 1)
        self._characters += len(text)
        return text

    def _mapping(self, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for event in self._children():
            key = self.node(event, depth + 1)
            if not isinstance(key, str):
                raise self._fault(event, "a key is a list or a mapping", "quote it")
            if key in mapping:
                fix = 'start each list item with "- " and each document with "---", or join the two'
                raise self._fault(event, f"the key {key} is repeated", fix)
            mapping[str(key)] = self.node(next(self.events), depth + 1)
        return mapping

    def _repeat(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise self._fault(event, f"the alias *{event.anchor} is not defined", "define it above, or quote the value")
        node, nodes, characters = self._anchors[event.anchor]
        self._nodes += nodes
        self._aliased_nodes += nodes
        self._characters += characters
        if self._aliased_nodes > MAX_ALIASED_NODES or self._characters > MAX_BYTES:
            cause = f"aliases repeat more than {MAX_ALIASED_NODES:,} values or {MAX_BYTES >> 20} MiB"
            raise self._fault(event, cause, "use fewer aliases")
        return node

    def _fault(self, event: Any, cause: str, fix: str) -> Fault:
        return Fault(self._source.at(event.start_mark.line + 1), cause, fix)
