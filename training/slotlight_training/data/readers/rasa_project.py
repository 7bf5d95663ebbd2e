"""What a Rasa project's config.yml and domain say of its data."""

from collections.abc import Collection
from functools import partial
from typing import Any

import msgspec

from slotlight_training.data import yaml_tree
from slotlight_training.data.builtins import DUCKLING
from slotlight_training.data.reading import Reading
from slotlight_training.data.source import Source

DOMAIN_KEYS = {"intents", "entities", "slots", "forms", "actions", "responses", "session_config"}


class _Component(msgspec.Struct):
    name: str
    dimensions: list[str] = []
    use_lookup_tables: bool = True
    use_regexes: bool = True


class _Config(msgspec.Struct):
    language: str = ""
    pipeline: list[_Component] | str = []


def is_domain(document: dict[str, Any]) -> bool:
    """Other programs' files have keys of these names too, but then others beside them, or texts in their intents."""
    intents = document.get("intents")
    are_names = not isinstance(intents, list) or all(isinstance(one, str) or len(one) == 1 for one in intents)
    known = DOMAIN_KEYS & document.keys()
    return are_names and 2 * len(known) > len(document.keys() - {"version"})


def read_config(document: dict[str, Any], source: Source, reading: Reading) -> None:
    config = yaml_tree.convert(document, _Config, source)
    reading.languages.add(str(config.language))
    for component in () if isinstance(config.pipeline, str) else config.pipeline:
        if "Duckling" in component.name:
            for dimension in component.dimensions or DUCKLING:
                reading.entities.add_builtin(str(dimension), DUCKLING.get(dimension))
                reading.entities.bind(str(dimension), str(dimension))
        elif component.name.endswith("RegexEntityExtractor"):
            reading.after_all_files(partial(_match_alone, component, reading))


def _match_alone(extractor: _Component, reading: Reading) -> None:
    """A lookup table or regex that has no entity's name is only a feature, which is often named after an intent."""
    entities = reading.entities
    names = {span.name for example in reading.examples for span in example.slots} | reading.rasa_entities
    intents = {example.intent for example in reading.examples}
    for name, entity in entities.named.items():
        is_entity = name in names or not (reading.rasa_entities or name in intents)
        uses = [extractor.use_lookup_tables] * (name in entities.lookups) + [extractor.use_regexes] * len(
            entity.patterns
        )
        entity.is_dictionary |= is_entity and bool(uses) and all(uses)


def read_domain(document: dict[str, Any], source: Source, reading: Reading) -> None:
    reading.rasa_entities.update(_names(document.get("entities")))
    responses = document.get("responses")
    answers = {name: one for name, one in responses.items() if "/" in name} if isinstance(responses, dict) else {}
    add_to_domain(reading, _names(document.get("intents")), yaml_tree.typed(answers))
    reading.leave_out(f"all of a Rasa domain but its intents and the answers to retrieval intents ({source.file})")


def add_to_domain(reading: Reading, intents: Collection[str], responses: dict[str, Any] | None = None) -> None:
    block = {"domain": {"intents": list(intents), "responses": responses or {}}}
    if (intents or responses) and block not in reading.entities.for_rasa:
        reading.entities.for_rasa.append(block)


def _names(listed: Any) -> list[str]:
    """Each is alone, or the key of its properties."""
    items = listed if isinstance(listed, list | dict) else ()
    return [
        name.strip() for item in items for name in (item if isinstance(item, dict) else [item]) if isinstance(name, str)
    ]
