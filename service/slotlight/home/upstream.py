"""What Home Assistant publishes in `home-assistant-intents`: the slots that go together, and its replies."""

from collections import defaultdict
from functools import cache
from typing import Any

import home_assistant_intents
from msgspec import Struct

from slotlight.text.normal import base_language


class Combination(Struct, frozen=True):
    """Slots that an intent takes together. `domains` are those that its target may have, if they are limited."""

    name: str
    slots: frozenset[str]
    domains: frozenset[str] | None


@cache
def combinations() -> dict[str, list[Combination]]:
    found = defaultdict(list)
    for intent, info in (home_assistant_intents.get_intent_info() or {}).items():
        for name, entry in info["slot_combinations"].items():
            groups = entry.get("name_domains") or entry.get("inferred_domains")
            domains = groups and frozenset(domain for group in groups.values() for domain in group)
            found[intent].append(Combination(name, frozenset(entry["slots"]), domains))
    return dict(found)


def combination_of(intent: str, slots: set[str], domain: str | None) -> Combination | None:
    """With no `domain`, the slots alone decide."""
    for each in combinations()[intent]:
        if each.slots == slots and (domain is None or each.domains is None or domain in each.domains):
            return each
    return None


def sentences_of(language: str) -> dict[str, Any] | None:
    """The templates and replies of a language, as hassil reads them."""
    known = home_assistant_intents.get_languages()
    exact = [code for code in known if code.lower() == language.lower().replace("_", "-")]
    related = sorted(code for code in known if base_language(code) == base_language(language))
    return next(map(home_assistant_intents.get_intents, exact + related), None)
