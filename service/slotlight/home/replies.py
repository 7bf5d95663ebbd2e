"""Spoken replies, from Home Assistant's own templates. Slots reach them as variables, and never as their text."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache

from slotlight.home.language import language_of
from slotlight.home.orders import Reason
from slotlight.home.upstream import Combination, sentences_of

# Its own agent gives templates the words that were said, where the Wyoming integration gives the values.
_AS_SAID = {
    "name": "state.name if state else slots.name",
    **{unit: f"slots.{unit} | string" for unit in ("hours", "minutes", "seconds")},
}
_RAW_STATE, _WORDED_STATE = "state.state_with_unit", "(state_translated(state.entity_id) | lower)"


class Replies:
    def __init__(self, language: str) -> None:
        sentences = sentences_of(language) or {}
        responses = sentences.get("responses", {})
        self._templates: dict[str, dict[str, str]] = responses.get("intents", {})
        self._unclear: str | None = responses.get("errors", {}).get("no_intent")
        self._refusals = language_of(language).refusals
        self._template = cache(self._chosen)
        self._keys: dict[str, list[tuple[str, list[str], str]]] = defaultdict(list)
        for intent, entry in sentences.get("intents", {}).items():
            for block in entry["data"]:
                domains = block.get("requires_context", {}).get("domain") or block.get("slots", {}).get("domain") or []
                combination = block.get("metadata", {}).get("slot_combination")
                listed = [domains] if isinstance(domains, str) else domains
                self._keys[intent].append((combination, listed, block.get("response", "default")))

    def refusal(self, reason: Reason) -> str | None:
        return self._refusals.get(reason, self._unclear)

    def speech(
        self, intent: str, combination: Combination, domain: str | None, slots: Mapping[str, object], asked: object
    ) -> str | None:
        """`asked` is the reply that the model chose, where slots do not decide: "which", "how_many"."""
        if not (template := self._template(intent, combination.name, domain, str(asked))):
            return None
        if domain == "binary_sensor":  # or a door would be "off"
            template = template.replace(_RAW_STATE, _WORDED_STATE)
        said = [f"{slot}={value}" for slot, value in _AS_SAID.items() if slot in slots and f"slots.{slot}" in template]
        return f"{{% set slots = dict(slots, {', '.join(said)}) %}}{template}" if said else template

    def _chosen(self, intent: str, combination: str, domain: str | None, asked: str) -> str | None:
        def fit(entry: tuple[str, list[str], str]) -> tuple[bool, bool, bool]:
            return entry[0] == combination, domain in entry[1], entry[2] == asked

        return self._templates.get(intent, {}).get(max(self._keys[intent], key=fit, default=("", [], "default"))[2])


replies_of = cache(Replies)
