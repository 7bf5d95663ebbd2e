"""Retrieval intents. To the model `faq/hours` is an intent; to Rasa it is `faq`, and a key in `response_selector`."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from slotlight.bundle.rasa import RasaProject
from slotlight.results import Intent

RANKING_LENGTH = 10


@lru_cache(maxsize=8)
def retrieval_intents(intents: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name.partition("/")[0] for name in intents if "/" in name))


def without_keys(ranking: Sequence[Intent]) -> list[Intent]:
    """A retrieval intent has the sum of its keys' confidences."""
    sums: dict[str, float] = {}
    for intent in ranking:
        name = intent.name.partition("/")[0]
        sums[name] = min(sums.get(name, 0.0) + intent.confidence, 1.0)
    return [Intent(name, sums[name]) for name in sorted(sums, key=sums.__getitem__, reverse=True)]


def response_selector(ranking: Sequence[Intent], names: Sequence[str], project: RasaProject) -> dict[str, Any]:
    """A project has one selector for all, called `default`, or one for each. Its actions may read either."""
    keyed = [intent for intent in ranking if "/" in intent.name]
    selectors = {name: [intent for intent in keyed if intent.name.startswith(f"{name}/")] for name in names}
    selected = {name: _selected(among, project) for name, among in {"default": keyed, **selectors}.items()}
    return {"all_retrieval_intents": names, **selected}


def _selected(among: Sequence[Intent], project: RasaProject) -> dict[str, Any]:
    total = sum(intent.confidence for intent in among) or 1.0
    ranking = [{"confidence": i.confidence / total, "intent_response_key": i.name} for i in among[:RANKING_LENGTH]]
    key = among[0].name if among else None
    # With no response in the domain, Rasa gives the key as the text.
    responses = project.responses.get(f"utter_{key}", [{"text": key}]) if key else None
    best = ranking[0] if ranking else {"confidence": 0.0, "intent_response_key": None}
    return {"response": {"responses": responses, **best, "utter_action": f"utter_{key}"}, "ranking": ranking}
