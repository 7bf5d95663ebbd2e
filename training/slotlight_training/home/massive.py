"""MASSIVE's sentences, which people wrote: those for the house under Home Assistant's labels, and others to reject."""

import random
from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import replace

from slotlight_training.data.dataset import OUT_OF_SCOPE, Example, Implied

_PLACE = {"house_place": "area", "device_type": None}
_DEVICE: dict[str, str | None] = {"house_place": "area", "device_type": "name"}
# MASSIVE's intent: ours, what it implies, and the slots that carry over. A sentence with any other slot is left out.
_INTENTS: dict[str, tuple[str, Implied, dict[str, str | None]]] = {
    "iot_hue_lighton": ("HassTurnOn", {"domain": "light"}, _PLACE),
    "iot_hue_lightoff": ("HassTurnOff", {"domain": "light"}, _PLACE),
    "iot_wemo_on": ("HassTurnOn", {}, _DEVICE),
    "iot_wemo_off": ("HassTurnOff", {}, _DEVICE),
    "iot_hue_lightchange": ("HassLightSet", {"domain": "light"}, {**_PLACE, "color_type": "color"}),
    "iot_cleaning": ("HassVacuumStart", {}, {"device_type": None}),
    "audio_volume_up": ("HassSetVolumeRelative", {"volume_step": "up"}, {}),
    "audio_volume_down": ("HassSetVolumeRelative", {"volume_step": "down"}, {}),
    "play_music": (
        "HassMediaSearchAndPlay",
        {},
        dict.fromkeys(("artist_name", "song_name", "music_genre"), "search_query"),
    ),
}
_NEEDS = {"HassLightSet": "color", "HassMediaSearchAndPlay": "search_query"}
_TIMES = {"time", "date", "timeofday", "general_frequency"}
_FOREIGN = (
    "play_game",
    "alarm",
    "calendar",
    "cooking",
    "email",
    "news",
    "qa",
    "recommendation",
    "social",
    "takeaway",
    "transport",
)
FOREIGN_EXAMPLES = 600


def relabelled(examples: Sequence[Example], colours: Collection[str], rng: random.Random) -> Iterator[Example]:
    for example in examples:
        names = {span.name for span in example.slots}
        if str(example.intent).startswith("iot_") and names & _TIMES:
            if {"minutes", "seconds", "hour", "hours"}.isdisjoint(example.text.split()):  # a delay may be meant
                yield Example(example.text, OUT_OF_SCOPE)
        elif example.intent in _INTENTS and (ours := _ours(example, colours)):
            yield ours
    foreign = [each for each in examples if str(each.intent).startswith(_FOREIGN) and "timer" not in each.text]
    for example in rng.sample(foreign, min(FOREIGN_EXAMPLES, len(foreign))):
        yield Example(example.text, OUT_OF_SCOPE)


def _ours(example: Example, colours: Collection[str]) -> Example | None:
    intent, implied, carried = _INTENTS[str(example.intent)]
    if any(span.name not in carried for span in example.slots):
        return None
    spans = [replace(span, name=name) for span in example.slots if (name := carried[span.name])]
    said = {span.name: example.text[span.start : span.end] for span in spans}
    is_whole = len(said) == len(spans) and (intent not in _NEEDS or _NEEDS[intent] in said)
    if not is_whole or ("color" in said and said["color"] not in colours) or len(example.text.split()) < 3:
        return None
    return Example(example.text, intent, tuple(spans), example.origin, implied=implied)
