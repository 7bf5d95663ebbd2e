"""Rasa 2 and 3 training data, and the other YAML files of a project."""

from collections.abc import Iterator
from typing import Any

import msgspec

from slotlight_training.data import yaml_tree
from slotlight_training.data.faults import Fault
from slotlight_training.data.readers import rasa, rasa_project
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source

KEYS = {"nlu", "pipeline"}


class _File(msgspec.Struct):
    nlu: list[Any] = []


class _Item(msgspec.Struct):
    text: str = ""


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
        rasa_project.read_config(document, source, reading)
        if "nlu" not in document and rasa_project.is_domain(document):
            rasa_project.read_domain(document, source, reading)
            continue
        for node in document["nlu"] if file.nlu else ():  # as written, since metadata may hold nulls
            with reading.faults:
                _read_block(node, source, reading)
        for key in ("stories", "rules", "responses"):
            reading.leave_out(f"Rasa's {key} ({source.file})", bool(document.get(key)))
        if "nlu" in document and isinstance(responses := document.get("responses"), dict):
            reading.entities.for_rasa.append({"responses": yaml_tree.typed(responses)})


def _read_block(node: Any, source: Source, reading: Reading) -> None:
    block = yaml_tree.convert(node, _Block, source)
    if [block.intent, block.synonym, block.regex, block.lookup].count(None) != 3:
        cause = "a block must name one intent, synonym, regex or lookup"
        raise Fault(yaml_tree.origin_of(node, source), cause, 'start it with, say, "- intent: greet"')
    examples = list(_examples(block, node, source, reading))
    reading.leave_out("blocks with no examples", not examples)
    for kind in rasa.BLOCKS:
        if name := getattr(block, kind):
            rasa.add_block(kind, name, [example for _, example, _ in examples], reading)
    if block.intent is not None:
        shared = _metadata(node)
        for origin, example, own in examples:
            rasa.add_example(origin, example, block.intent, reading, metadata=own, intent_metadata=shared)


def _metadata(node: Any) -> Any:
    return yaml_tree.typed(node["metadata"]) if isinstance(node, dict) and "metadata" in node else None


def _examples(block: _Block, node: Any, source: Source, reading: Reading) -> Iterator[tuple[str, str, Any]]:
    """The origin, text and metadata of each."""
    if isinstance(block.examples, list):
        for item, written in zip(block.examples, node["examples"] if block.examples else (), strict=True):
            origin = yaml_tree.origin_of(written, source)
            if text := (item if isinstance(item, str) else item.text).strip():
                yield origin, text, _metadata(written)
            elif written:
                fix = 'put "|" after "examples:", or quote a text that holds ": "'
                reading.bad_examples.add(Fault(origin, "YAML reads this example as a mapping with no text", fix))
        return
    assert isinstance(block.examples, yaml_tree.Text)
    if block.examples.style == ">":
        raise Fault(source.at(block.examples.line - 1), '">" joins the examples into one line', 'write "examples: |"')
    for number, line in enumerate(map(str.strip, block.examples.split("\n")), block.examples.line):
        if line.startswith("-"):
            if example := line[1:].strip():
                yield source.at(number), example, None
        elif line and not line.startswith("#"):
            fault = Fault(source.at(number), 'the example does not start with "-"', 'put "- " before it')
            reading.bad_examples.add(fault)
