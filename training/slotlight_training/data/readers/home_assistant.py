"""Home Assistant's sentence templates, which hassil parses."""

from collections.abc import Iterator
from functools import cache, partial
from typing import Any

import hassil
from hassil.parser import ParseError

from slotlight.text.normal import base_language
from slotlight_training.data import yaml_tree
from slotlight_training.data.faults import Fault
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source
from slotlight_training.data.spellings import folded
from slotlight_training.data.templates import filling
from slotlight_training.data.templates.from_hassil import templates_of

# hassil checks nothing, so a file of the wrong shape fails anywhere inside it.
_HASSIL_ERRORS = (ParseError, AssertionError, AttributeError, KeyError, TypeError, ValueError, RecursionError)


def read(source: Source, reading: Reading) -> None:
    if source.text.lstrip().startswith("{"):
        documents, origins = [source.json(dict[str, Any])], {}
    else:
        nodes = [node for node in yaml_tree.documents(source) if isinstance(node, dict)]
        documents = [yaml_tree.typed(node, yes_no=True) for node in nodes]
        origins = {str(text): source.at(text.line) for text in _texts(nodes)}
    for document in documents:
        intents = _parse(document, source)
        intents.language = folded(intents.language)
        reading.languages.add(base_language(intents.language))
        reading.hassil_files.append(intents)
        # Its lists and rules may be in a file that is read later.
        reading.after_all_files(partial(_add, intents, origins, source, reading))


def _texts(node: Any) -> Iterator[yaml_tree.Text]:
    if isinstance(node, yaml_tree.Text):
        yield node
    else:
        for child in node.values() if isinstance(node, dict) else node:
            yield from _texts(child)


def _parse(document: dict[str, Any], source: Source) -> hassil.Intents:
    try:
        intents = hassil.Intents.from_dict({"language": "", "intents": {}} | {k: v for k, v in document.items() if v})
        blocks = [block.sentence_texts for intent in intents.intents.values() for block in intent.data]
        for texts in [*blocks, intents.skip_words, [intents.language]]:
            if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
                raise TypeError(f"{texts} is no list of texts")
    except _HASSIL_ERRORS as error:
        fix = 'give each intent "data" with a list of "sentences", and quote every template and value'
        raise Fault(str(source.file), f"hassil cannot read this ({type(error).__name__}: {error})", fix) from None
    return intents


def _add(own: hassil.Intents, origins: dict[str, str], source: Source, reading: Reading) -> None:
    intents = hassil.Intents(own.language or filling.stated_language(reading) or "", own.intents)
    languages = ("", base_language(intents.language))
    for file in [*(file for file in reading.hassil_files if base_language(file.language) in languages), own]:
        intents.slot_lists |= file.slot_lists
        intents.expansion_rules |= file.expansion_rules
        intents.skip_words = list(dict.fromkeys(intents.skip_words + file.skip_words))
    for name, found in own.slot_lists.items():
        is_scaled = isinstance(found, hassil.RangeSlotList) and found.multiplier is not None
        reading.leave_out(f"multipliers of number ranges ({name})", is_scaled)
    unlisted = cache(lambda slot, name: filling.unlisted_node(slot, name, reading))
    templates = list(
        templates_of(intents, {}, unlisted, reading.bad_examples, lambda text: origins.get(text, str(source.file)))
    )
    filling.add_templates(templates, reading, asides=intents.skip_words)
    filling.add_slot_types(templates, reading)
