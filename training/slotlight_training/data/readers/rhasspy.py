"""Rhasspy's sentences.ini, with the lists in the `slots` folder beside it."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from slotlight_training.data.faults import Fault
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source, suffix_of
from slotlight_training.data.templates import filling, tree
from slotlight_training.data.templates.jsgf import parse
from slotlight_training.data.templates.tree import Node

_SECTION = re.compile(r"\[([^][|()]+)]")
_SETTING = re.compile(r"[^=]*=|[\w.-]+: ")
_COMMENT = re.compile(r"^\s*[#;].*|\s[#;]\s.*")
_NUMBERS = re.compile(r"rhasspy/number,(-?\d+),(-?\d+)(,\d+)?")
_RULE = re.compile(r"([^\s=(){}<>\[\]|]+)\s*=(.*)")

type _Line = tuple[str, str]  # its origin and its text


def looks_like(source: Source) -> bool:
    """It starts with a section, and unlike a file of settings it has a line that sets nothing."""
    lines = [line for _, line in _lines(source)]
    has_templates = any(not (_SECTION.fullmatch(line) or _SETTING.match(line)) for line in lines)
    return has_templates and bool(_SECTION.fullmatch(lines[0])) and suffix_of(source.file.name) != ".md"


def _lines(source: Source) -> list[_Line]:
    """Without comments. As in any INI file, a value goes on in the lines that are indented below it."""
    lines: list[_Line] = []
    indent = 0
    for origin, written in source.filled_lines():
        if not (line := _COMMENT.sub("", written).strip()):
            continue
        depth = len(written) - len(written.lstrip())
        if lines and depth > indent and _SETTING.match(lines[-1][1]):
            lines[-1] = lines[-1][0], f"{lines[-1][1]} {line}"
        else:
            lines.append((origin, line))
            indent = depth
    return lines


def read(source: Source, reading: Reading) -> None:
    intent = ""
    sentences: list[tuple[str, _Line]] = []
    for origin, line in _lines(source):
        if section := _SECTION.fullmatch(line):
            intent = section[1].strip()
        elif not intent:
            raise Fault(origin, "the line is in no section", "put [IntentName] above it")
        elif rule := _RULE.fullmatch(line):
            reading.rhasspy_rules[f"{intent}.{rule[1]}"] = origin, rule[2].strip(' "')
        else:
            sentences.append((intent, (origin, line.removeprefix("\\"))))
    # A rule may be in a file that is read later.
    reading.after_all_files(partial(_add, sentences, Path(str(source.file)).parent, reading))


def _add(sentences: list[tuple[str, _Line]], folder: Path, reading: Reading) -> None:
    # A profile has further sentences in its `intents` folder.
    grammar = _Grammar((folder.parent if folder.name == "intents" else folder) / "slots", reading)
    templates = []
    for intent, line in sentences:
        with reading.bad_examples:
            try:
                templates.append(tree.Template(line[0], intent, grammar.node(line, intent, None)))
            except RecursionError:
                raise Fault(line[0], "a rule refers to itself, or is nested too deep", "write it out") from None
    filling.add_templates(templates, reading)
    filling.add_slot_types(templates, reading)


class _Grammar:
    def __init__(self, lists: Path, reading: Reading) -> None:
        self._lists, self._reading = lists, reading
        self._made: dict[tuple[str, str | None], Node | None] = {}

    def node(self, line: _Line, intent: str, slot: str | None) -> Node | None:
        origin, text = line

        def refer(reference: str, slot: str | None) -> Node | None:
            name = reference.strip("<>$ ")
            if reference.startswith("$"):
                return self._once(reference, slot, lambda: self._list(name, intent, slot))
            name = name if "." in name else f"{intent}.{name}"
            if (rule := self._reading.rhasspy_rules.get(name)) is None:
                raise Fault(origin, f"the rule {reference} is not defined", "define it, or mend its name")
            return self._once(name, slot, lambda: self.node(rule, name.rpartition(".")[0], slot))

        return parse(text, origin, refer, slot, filling.stated_language(self._reading))

    def _once(self, name: str, slot: str | None, make: Callable[[], Node | None]) -> Node | None:
        if (name, slot) not in self._made:
            self._made[name, slot] = make()
        return self._made[name, slot]

    def _list(self, name: str, intent: str, slot: str | None) -> Node | None:
        """A list that is no file is a program, which is never run."""
        if numbers := _NUMBERS.fullmatch(name):
            return self.node((name, "{}..{}{}".format(*numbers.groups(""))), intent, slot)
        path = self._lists / name
        if path.resolve().is_relative_to(self._lists.resolve()) and path.is_file():
            return tree.choice(self.node(line, intent, slot) for line in _lines(Source(path)))
        return filling.unlisted_node(slot or name, name, self._reading)
