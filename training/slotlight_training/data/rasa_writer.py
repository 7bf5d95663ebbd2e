"""Writing a data set as Rasa's training YAML."""

import hashlib
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from msgspec.structs import replace

from slotlight.files import replacing
from slotlight_training.data.dataset import OUT_OF_SCOPE, Dataset, Example, Span
from slotlight_training.data.readers import rasa

# All that Rasa takes for an annotation. It has no way to escape a bracket.
_ANNOTATION = re.compile(r"\[([^]]+)](?:\([^)]+\)|\{[^}]+}|\[.*?])")
_PLAIN_NAME = re.compile(r"[^\W\d][\w/+.-]*")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        # Rasa reads YAML 1.2, where "1e3" is a number, and PyYAML would not quote it.
        style = "|" if "\n" in data else None if _PLAIN_NAME.fullmatch(data) else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(str, _Dumper.represent_str)


def writable(dataset: Dataset) -> Dataset:
    """The part of the data that Rasa's file can hold, with the rest counted as left out."""
    examples, left_out = [], Counter[str]()
    for example in dataset.examples:
        if example.intent is None:
            left_out["examples with no intent, which Rasa's YAML cannot hold"] += 1
        elif example.intent.count("/") > 1:
            left_out[f"examples whose intent has two slashes, which Rasa forbids ({example.intent})"] += 1
        elif _ANNOTATION.sub(r"\1", _marked(example)) != example.text or rasa.BROKEN_MARKUP.search(example.text):
            left_out["examples with brackets that Rasa would take for markup"] += 1
        else:
            examples.append(example)
            left_out["expect and implied, which Rasa has no place for"] += bool(example.expect or example.implied)
    for entry in dataset.slot_types:
        left_out[f"built-in types, which belong in Rasa's config.yml ({entry.slot})"] += bool(entry.builtin)
        left_out[f"that a list is closed, which Rasa cannot say ({entry.slot})"] += bool(entry.closed)
    known = {example.intent for example in examples}
    left_out["intents with no examples, which belong in Rasa's domain"] += len(set(dataset.domain_intents) - known)
    return replace(dataset, examples=examples, left_out=dataset.left_out + left_out)


def write(dataset: Dataset, path: Path) -> None:
    """Write what `writable` gave."""
    document: dict[str, Any] = {"version": "3.1", "nlu": [*_intent_blocks(dataset), *_other_blocks(dataset)]}
    if responses := {key: value for block in dataset.rasa for key, value in block.get("responses", {}).items()}:
        document["responses"] = responses
    body = yaml.dump(document, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=1 << 20).encode()
    with replacing(path) as scratch:
        scratch.write_bytes(_heading(body) + body)


def wrote(path: Path) -> bool:
    """Whether the file is one that `write` made, and unchanged."""
    with path.open("rb") as stream:
        return stream.readline(1024) == _heading(stream.read())


def _heading(body: bytes) -> bytes:
    # The dot is not ASCII, which stops Rasa from decoding a \u that a text or a pattern holds.
    return f"# Written by slotlight data convert · {hashlib.sha256(body).hexdigest()[:16]}\n".encode()


def _marked(example: Example) -> str:
    pieces, position = [], 0
    for span in example.slots:
        annotation = example.rasa.get("annotations", {}).get(str(span.start)) or _annotation(span)
        pieces += [example.text[position : span.start], f"[{example.text[span.start : span.end]}]{annotation}"]
        position = span.end
    return "".join(pieces) + example.text[position:]


def _annotation(span: Span) -> str:
    more = {key: value for key in ("role", "group", "value") if (value := getattr(span, key)) is not None}
    if not more and _PLAIN_NAME.fullmatch(span.name):
        return f"({span.name})"
    fields = json.dumps({"entity": span.name} | more, ensure_ascii=False)[1:-1]
    return "{" + fields.replace("}", r"\u007d") + "}"  # Rasa ends the annotation at its first brace


def _intent_blocks(dataset: Dataset) -> Iterator[dict[str, Any]]:
    groups: defaultdict[tuple[str | None, str], list[Example]] = defaultdict(list)
    for example in dataset.examples:
        intent = rasa.FALLBACK if example.intent == OUT_OF_SCOPE and example.rasa.get("fallback") else example.intent
        groups[intent, repr(example.rasa.get("intent_metadata"))].append(example)
    for (intent, _), examples in groups.items():
        block = {"intent": intent} | _metadata(examples[0], "intent_metadata")
        items = [{"text": _marked(example)} | _metadata(example, "metadata") for example in examples]
        are_lines = all(len(item) == 1 and len(item["text"].splitlines()) == 1 for item in items)
        yield block | {"examples": _lines([item["text"] for item in items]) if are_lines else items}


def _metadata(example: Example, key: str) -> dict[str, Any]:
    return {"metadata": example.rasa[key]} if key in example.rasa else {}


def _other_blocks(dataset: Dataset) -> Iterator[dict[str, Any]]:
    blocks: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    labelled: defaultdict[str, set[str]] = defaultdict(set)
    as_written = set()  # these annotations make their own synonyms, of which a block would turn 2 into "2"
    for example in dataset.examples:
        for span in example.slots:
            labelled[span.name].add((wording := example.text[span.start : span.end]).casefold())
            if str(span.start) in example.rasa.get("annotations", {}):
                as_written.add((span.value, wording))
    for entry in dataset.slot_types:
        # A synonym names no entity, so a value that nothing else ties to this one goes into its lookup table too.
        tied = labelled[entry.slot] | {value.casefold() for value, synonyms in entry.values.items() if not synonyms}
        for value, synonyms in entry.values.items():
            blocks["synonym", value] += [synonym for synonym in synonyms if (value, synonym) not in as_written]
            if not synonyms or tied.isdisjoint(map(str.casefold, [value, *synonyms])):
                blocks["lookup", entry.slot].append(value)
        blocks["regex", entry.slot] += entry.patterns
    for kind in rasa.BLOCKS:
        for block in dataset.rasa:
            if kind in block:
                blocks[kind, block[kind]] += block["examples"]
        yield from (
            {kind: name, "examples": _lines(list(dict.fromkeys(items)))}
            for (its_kind, name), items in blocks.items()
            if its_kind == kind and items
        )


def _lines(items: list[str]) -> str:
    return "".join(f"- {' '.join(item.splitlines()).strip()}\n" for item in items)
