"""Rasa 2 and 3 training data, and what a project's config.yml says of Duckling."""

from collections.abc import Iterator
from typing import Any

import msgspec

from slotlight_training.data import yaml_tree
from slotlight_training.data.builtins import DUCKLING
from slotlight_training.data.faults import Fault
from slotlight_training.data.readers import rasa
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source

KEYS = {"nlu", "pipeline"}


class _Component(msgspec.Struct):
    name: str
    dimensions: list[str] = []


class _File(msgspec.Struct):
    nlu: list[Any] = []
    language: str = ""
    pipeline: list[_Component] | str = []


class _Item(msgspec.Struct):
    text: str


class _Block(msgspec.Struct, forbid_unknown_fields=True):
    examples: str | list[str | _Item] = []
    intent: str | None = None
    synonym: str | None = None
    regex: str | None = None
    lookup: str | None = None
    metadata: Any = None


def read(source: Source, reading: Reading) -> None:
    for document in yaml_tree.documents(source):
        file = yaml_tree.convert(document, _File, source)
        reading.languages.add(str(file.language))
        for component in file.pipeline:
            if isinstance(component, _Component) and "Duckling" in component.name:
                for dimension in component.dimensions or DUCKLING:
                    reading.entities.add_builtin(str(dimension), DUCKLING.get(dimension))
                    reading.entities.bind(str(dimension), str(dimension))
        for node in file.nlu:
            with reading.faults:
                _read_block(node, source, reading)


def _read_block(node: Any, source: Source, reading: Reading) -> None:
    block = yaml_tree.convert(node, _Block, source)
    if [block.intent, block.synonym, block.regex, block.lookup].count(None) != 3:
        cause = "a block must name one intent, synonym, regex or lookup"
        raise Fault(yaml_tree.origin_of(node, source), cause, 'start it with, say, "- intent: greet"')
    examples = list(_examples(block, source, reading))
    reading.leave_out("blocks with no examples", not examples)
    if block.synonym is not None:
        reading.entities.add_synonyms(block.synonym.strip(), [example for _, example in examples])
    for origin, example in examples:
        if block.lookup is not None:
            reading.entities.add_value(str(block.lookup), example)
        elif block.regex is not None:
            reading.entities.add_pattern(str(block.regex), example)
        elif block.intent is not None:
            with reading.faults:
                text, spans = rasa.parse_markup(example, origin, reading)
                reading.add(origin, text, rasa.intent_name(block.intent, reading), spans)


def _examples(block: _Block, source: Source, reading: Reading) -> Iterator[tuple[str, str]]:
    if isinstance(block.examples, list):
        for item in block.examples:
            if text := (item if isinstance(item, str) else item.text):
                yield yaml_tree.origin_of(text, source), text.strip()
        return
    assert isinstance(block.examples, yaml_tree.Text)
    if block.examples.style == ">":
        raise Fault(source.at(block.examples.line - 1), '">" joins the examples into one line', 'write "examples: |"')
    for number, line in enumerate(map(str.strip, block.examples.split("\n")), block.examples.line):
        if line.startswith("-"):
            if example := line[1:].strip():
                yield source.at(number), example
        elif line and not line.startswith("#"):
            reading.faults.add(Fault(source.at(number), 'the example does not start with "-"', 'put "- " before it'))
