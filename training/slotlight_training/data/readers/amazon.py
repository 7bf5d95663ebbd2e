"""What Alexa and Lex share: sample utterances with `{slot}`, and the built-in types."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from slotlight_training.data.builtins import AMAZON
from slotlight_training.data.dataset import OUT_OF_SCOPE
from slotlight_training.data.faults import Fault
from slotlight_training.data.reading import Reading
from slotlight_training.data.templates import filling, tree

FALLBACK = "AMAZON.FallbackIntent"
PROMPT_ANSWERS = "samples that answer a slot's prompt"
_REFERENCE = re.compile(r"\{(?:(?P<literal>[^{}|]+)\|)?(?P<slot>[^{}|]+)}")


class Intent(NamedTuple):
    name: str
    samples: list[tuple[str, str]]  # each with its origin
    slot_types: dict[str, str]


def add_intents(intents: Sequence[Intent], reading: Reading) -> None:
    for intent in intents:
        reading.leave_out(f"intents with no examples ({intent.name})", not intent.samples and intent.name != FALLBACK)
        for slot, entity in intent.slot_types.items():
            reading.entities.bind(slot, entity)
            if entity.startswith("AMAZON."):
                reading.entities.add_builtin(entity, AMAZON.get(entity))
    # A native file that is read later may list a slot's values.
    reading.after_all_files(lambda: _add_filled(intents, reading))


def _add_filled(intents: Sequence[Intent], reading: Reading) -> None:
    @cache
    def filled(slot: str, entity: str) -> tree.Node | None:
        return tree.slot(slot, filling.values_node(slot, entity, reading))

    def template(intent: Intent, origin: str, text: str) -> tree.Template:
        def fill(match: re.Match[str]) -> tree.Node | None:
            if (slot := match["slot"].strip()) not in intent.slot_types:
                raise Fault(origin, f"{intent.name} has no slot {slot}", "define it, or remove the sample")
            return tree.slot(slot, match["literal"]) if match["literal"] else filled(slot, intent.slot_types[slot])

        if set(_REFERENCE.sub("", text)) & set("{}"):
            raise Fault(origin, "a slot's braces do not match", "write {slot}")
        name = OUT_OF_SCOPE if intent.name == FALLBACK else intent.name
        return tree.Template(origin, name, filling.with_slots(text, _REFERENCE, fill))

    templates = []
    for intent in intents:
        for origin, text in intent.samples:
            with reading.bad_examples:
                templates.append(template(intent, origin, text))
    filling.add_templates(templates, reading)
