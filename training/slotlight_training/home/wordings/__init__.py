"""A language's own wordings and made-up names, from the file beside this one. A language may have none."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from slotlight.text.normal import base_language


class Wordings(Struct, forbid_unknown_fields=True):
    language: str = ""
    houses: dict[str, str] = {}
    wildcards: dict[str, str] = {}
    lists: dict[str, Any] = {}
    expansion_rules: dict[str, str] = {}
    intents: dict[str, Any] = {}


def listed(phrases: str) -> list[str]:
    return [phrase.strip() for phrase in phrases.split(",") if phrase.strip()]


def wordings_of(language: str) -> Wordings:
    files = (file for file in Path(__file__).parent.glob("*.yaml") if file.stem == base_language(language))
    return next((msgspec.yaml.decode(file.read_bytes(), type=Wordings) for file in files), Wordings())
