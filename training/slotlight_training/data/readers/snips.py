"""What Snips' JSON and YAML share: built-in types and the options of an entity."""

from collections.abc import Iterable, Sequence

import msgspec

from slotlight_training.data.builtins import SNIPS
from slotlight_training.data.reading import Reading


class Entity(msgspec.Struct, kw_only=True):
    use_synonyms: bool = True
    automatically_extensible: bool = True

    def define(self, name: str, values: Iterable[Sequence[str]], reading: Reading) -> None:
        """Each of `values` is a canonical value followed by its synonyms."""
        reading.entities[name].is_closed = not self.automatically_extensible
        for wordings in filter(None, values):
            if self.use_synonyms:
                reading.entities.add_value(name, wordings[0], wordings[1:])
            else:
                for wording in wordings:
                    reading.entities.add_value(name, wording)


def bind(slot: str, entity: str, reading: Reading) -> None:
    reading.entities.bind(slot, entity)
    if entity.startswith("snips/"):
        reading.entities.add_builtin(entity, SNIPS.get(entity))
