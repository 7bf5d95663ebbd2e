"""Examples from Home Assistant's templates, and from a language's own wordings."""

import random
from collections.abc import Iterator, Mapping
from typing import Any

import hassil
import msgspec
from msgspec.structs import replace

from slotlight.text.words import find_words
from slotlight_training.data.dataset import OUT_OF_SCOPE, Example, Span
from slotlight_training.data.templates.from_hassil import sample_intents

_LOWERING = "volume_step_down"  # the list whose numbers Home Assistant negates
_DELAYED = "timer_command"
_CHOSEN_REPLIES = ("HassGetState", "HassRespond")  # for which the slots do not say what to answer


def examples_of(
    sentences: dict[str, Any],
    lists: Mapping[str, hassil.SlotList],
    *,
    per_template: int,
    per_intent: tuple[int, int],
    rng: random.Random,
) -> list[Example]:
    """`sentences` is a document of hassil's. An intent gets `per_template` examples of each, within `per_intent`."""
    written = msgspec.json.encode(sentences).replace(f"{_LOWERING}:volume_step".encode(), _LOWERING.encode())
    document = msgspec.json.decode(written)
    for name, intent in document["intents"].items():
        for block in intent["data"]:
            block["slots"] = _implied(name, block) | block.get("slots", {})
    intents, examples = hassil.Intents.from_dict(document), list[Example]()
    every = intents.intents
    # Timers last, since one may hold any of the other commands.
    for name in sorted(every, key=lambda name: ("Timer" in name, name)):
        commands = [each.text for each in examples if each.intent in ("HassTurnOn", "HassTurnOff", "HassMediaPause")]
        said = [
            hassil.TextSlotValue(hassil.TextChunk(text), None) for text in rng.sample(commands, min(300, len(commands)))
        ]
        intents.intents = {name: every[name]}
        count = per_template * sum(len(block.sentence_texts) for block in every[name].data)
        count = min(max(count, per_intent[0]), per_intent[1])
        filled = {**lists, _DELAYED: hassil.TextSlotList(_DELAYED, said)}
        examples += filter(
            None, map(_tidied, sample_intents(intents, filled, per_intent=count, seed=rng.getrandbits(32)))
        )
    return examples


def _implied(intent: str, block: dict[str, Any]) -> dict[str, str]:
    implied = {}
    is_named = "domain" in block.get("requires_context", {})
    if intent in _CHOSEN_REPLIES and "response" in block and not is_named:
        implied["reply"] = block["response"]
    if block.get("metadata", {}).get("slot_combination") == "domain_all":
        implied["everywhere"] = "yes"
    return implied


def _tidied(example: Example) -> Example | None:
    """With whole words in its spans. None if two slots share a word."""
    if example.intent == OUT_OF_SCOPE:
        return Example(example.text, OUT_OF_SCOPE)
    words, implied = find_words(example.text), dict(example.implied)
    spans: list[Span] = []
    for span in _with_roles(example, implied):
        if not (touched := words.touching(span.start, span.end)):
            return None
        start, end = words.extent(touched[0], touched[-1] + 1)
        if spans and start < spans[-1].end:
            return None
        spans.append(replace(span, start=start, end=end))
    return replace(example, slots=tuple(spans), implied=implied)


def _with_roles(example: Example, implied: dict[str, Any]) -> Iterator[Span]:
    """A volume step is a number, with the role "down" where it lowers. Its direction alone is implied."""
    for span in example.slots:
        value = span.value or example.text[span.start : span.end]
        if span.name == _LOWERING:
            yield replace(span, name="volume_step", role="down")
        elif span.name == "domain" or (span.name == "volume_step" and value in ("up", "down")):
            implied[span.name] = value
        else:
            yield span
