"""Snips NLU's YAML: a stream of intent and entity documents."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import cycle
from typing import Any

import msgspec

from slotlight_training.data import chunks, yaml_tree
from slotlight_training.data.chunks import Chunk
from slotlight_training.data.faults import Fault
from slotlight_training.data.readers import snips
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source
from slotlight_training.data.templates.filling import UNFILLED, listed_values, stand_ins

_MARKUP = re.compile(r"\[(?P<slot>[^][:]+)(?::(?P<entity>[^][]+))?](?:\((?P<text>[^)]*)\)|(?!\())")
_OPTIONS = snips.Entity.__struct_fields__


class _Slot(msgspec.Struct):
    name: str
    entity: str


class _Intent(msgspec.Struct):
    name: str
    utterances: list[Any]
    slots: list[_Slot] = []


class _Entity(snips.Entity):
    name: str
    values: tuple[str | list[str], ...] = ()


class _Document(msgspec.Struct):
    type: str


def read(source: Source, reading: Reading) -> None:
    for node in yaml_tree.documents(source):
        with reading.faults:
            kind = yaml_tree.convert(node, _Document, source).type.lower()
            if kind == "entity":
                options = {key: yaml_tree.typed(node[key], yes_no=True) for key in _OPTIONS if node.get(key)}
                entity = yaml_tree.convert(node | options, _Entity, source)
                values = ([value] if isinstance(value, str) else value for value in entity.values)
                entity.define(str(entity.name), values, reading)
            elif kind == "intent":
                _read_intent(yaml_tree.convert(node, _Intent, source), source, reading)
            else:
                raise Fault(yaml_tree.origin_of(node, source), f"the type is {kind}", "write intent or entity")


def _read_intent(intent: _Intent, source: Source, reading: Reading) -> None:
    entity_of = {str(slot.name): str(slot.entity) for slot in intent.slots}

    def labelled(match: re.Match[str]) -> Chunk:
        slot = match["slot"].strip()
        if match["entity"]:
            entity_of[slot] = match["entity"].strip()
        return Chunk(match["text"] or "", slot)

    utterances = []
    for marked in filter(None, intent.utterances):
        origin = yaml_tree.origin_of(marked, source)
        with reading.bad_examples:
            if not isinstance(marked, str):
                raise Fault(origin, "YAML reads this utterance as a list or a mapping", "put it in quotes")
            pieces = list(chunks.split_markup(marked.strip(), origin, _MARKUP, labelled))
            if any("[" in piece.text or piece.slot == "" for piece in pieces):
                raise Fault(origin, "a slot's markup is incomplete", "write [slot](text) or [slot:entity](text)")
            utterances.append((origin, pieces))
    for slot, entity in entity_of.items():
        snips.bind(slot, entity, reading)
    # A slot with no text takes its entity's values, which a later file may list.
    reading.after_all_files(partial(_add_filled, intent.name, utterances, entity_of, reading))


def _add_filled(
    intent: str, utterances: list[tuple[str, list[Chunk]]], entity_of: dict[str, str], reading: Reading
) -> None:
    written: defaultdict[str, list[str]] = defaultdict(list)
    slots = [(piece.slot, piece.text) for _, pieces in utterances for piece in pieces if piece.slot]
    for slot, text in slots:
        written[entity_of.get(slot, slot)] += [text] if text else []
    fillers: dict[str, Iterator[str]] = {}
    for slot in dict.fromkeys(slot for slot, text in slots if not text):
        entity = entity_of.get(slot, slot)
        known = [*listed_values(slot, entity, reading), *written[entity]]
        fillers[slot] = cycle(known or stand_ins(slot, entity, reading))
    for origin, pieces in utterances:
        filled = [Chunk(p.text or next(fillers[p.slot], ""), p.slot) if p.slot else p for p in pieces]
        if any(piece.slot and not piece.text for piece in filled):
            reading.leave_out(UNFILLED)
            continue
        with reading.bad_examples:
            text, spans = chunks.join(filled)
            reading.add(origin, text, intent, spans)
