"""All the training data of a model for the home."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
from msgspec.structs import replace

from slotlight.errors import SlotlightError
from slotlight.home.language import language_of
from slotlight.home.names import SORTS, stand_in
from slotlight.home.own_words import OWN_WORDS
from slotlight.home.phrases import keys_of
from slotlight.home.upstream import combinations, sentences_of
from slotlight.lists.slot_types import SlotType, merge_slot_types
from slotlight.results import Kind
from slotlight.text.words import find_words
from slotlight_training.data import chunks
from slotlight_training.data.dataset import OUT_OF_SCOPE, Dataset, Example, Span
from slotlight_training.data.loading import read_data
from slotlight_training.home.houses import slot_lists
from slotlight_training.home.massive import relabelled
from slotlight_training.home.templates import examples_of
from slotlight_training.home.wordings import wordings_of

MIN_EXAMPLES = 150  # of an intent; fewer are repeated
_NUMBERS: dict[str, Kind] = {
    **dict.fromkeys(("brightness", "position", "percentage", "volume_level", "volume_step"), "percentage"),
    **{prefix + unit: "number" for prefix in ("", "start_") for unit in ("hours", "minutes", "seconds")},
    "temperature": "temperature",
}
_CLOSED = ("color", "device_class", "fan_mode", "media_class")
_FREE = ("name", "area", "floor", "item", "search_query", "message", "conversation_command")


def make_data(language: str, own: Sequence[Path] = (), massive: Path | None = None, seed: int = 0) -> Dataset:
    """`own` are the user's sentences, in any format. `massive` is MASSIVE's file for the language."""
    if (upstream := sentences_of(language)) is None:
        raise SlotlightError(f"Home Assistant has no templates for {language!r}.\n  fix: give a code such as en or de")
    rng, wordings = random.Random(seed), wordings_of(language)
    lists = slot_lists(wordings, wordings_of("en"), rng)
    shared = {
        "language": upstream["language"],
        "lists": upstream.get("lists", {}) | wordings.lists,
        "expansion_rules": upstream.get("expansion_rules", {}) | wordings.expansion_rules,
    }
    per_template = 12 if wordings.intents else 20
    examples = examples_of(
        upstream | shared, lists, per_template=per_template, per_intent=(10 * per_template, 1600), rng=rng
    )
    if wordings.intents:
        natural = shared | {"intents": wordings.intents}
        examples += examples_of(natural, lists, per_template=75, per_intent=(160, 4000), rng=rng)
    dataset = _users_own(own, shared, rng) if own else Dataset()
    slot_types = list(_slot_types(examples))
    if words := _own_words([*examples, *dataset.examples], language):
        slot_types.append(SlotType(OWN_WORDS, words, exact=True, match="never"))
    if massive is not None:
        colours = next((entry.values for entry in slot_types if entry.slot == "color"), {})
        examples += relabelled(read_data(massive).of_split("train"), colours, rng)
    dataset.examples += _evened(examples)
    dataset.slot_types, dataset.language = merge_slot_types([*slot_types, *dataset.slot_types]), upstream["language"]
    return dataset


def _evened(examples: Sequence[Example]) -> list[Example]:
    counts = Counter(example.intent for example in examples)
    return [example for example in examples for _ in range(ceil(MIN_EXAMPLES / counts[example.intent]))]


def _slot_types(examples: Sequence[Example]) -> Iterator[SlotType]:
    # A list of its own for each stand-in is an input feature, and tells the service that the model knows them.
    yield from (SlotType(name, {name: []}, exact=True, match="never") for name in map(stand_in, SORTS))
    found: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for example in examples:
        for span in example.slots:
            said = example.text[span.start : span.end]
            if span.value or span.name in _CLOSED:
                found[span.name][span.value or said].add(said)
    # "Open" is a cover's state, and "on" for a sensor. The service knows which it is asking.
    for meant, taken in (("on", "open"), ("off", "closed")):
        found["state"][meant] -= {taken, *found["state"].get(taken, ())}
    for slot in sorted({span.name for example in examples for span in example.slots} - {*_FREE}):
        values = {value: sorted(said - {value}) for value, said in sorted(found[slot].items())}
        entry = SlotType(slot, values, builtin=_NUMBERS.get(slot), exact=True, match="never")
        yield replace(entry, closed=True) if slot in _CLOSED else entry


def _own_words(examples: Sequence[Example], language: str) -> dict[str, list[str]]:
    """Those outside the slots of Home Assistant's intents, to which the language's file gives no sense."""
    senses, unknown = language_of(language).senses, defaultdict[str, set[str]](set)
    for example in examples:
        if example.intent in combinations():
            words = find_words(example.text)
            inside = {at for span in example.slots for at in words.touching(span.start, span.end)}
            keys = keys_of(words.written)
            free = (keys[at] for known, at, _ in senses.split(keys) if known is None and at not in inside)
            unknown[str(example.intent)].update(free)
    return {intent: sorted(words) for intent, words in unknown.items() if words}


def _chunks(example: Example) -> Iterator[chunks.Chunk]:
    position = 0
    for span in example.slots:
        yield chunks.Chunk(example.text[position : span.start])
        yield chunks.Chunk(example.text[span.start : span.end], span.name, span.role, span.value, span.group)
        position = span.end
    yield chunks.Chunk(example.text[position:])


def _spliced(example: Example, pieces: Sequence[chunks.Chunk]) -> Example:
    text, spans = chunks.join(pieces)
    return replace(example, text=text, slots=tuple[Span, ...](spans))


def _users_own(paths: Sequence[Path], shared: dict[str, Any], rng: random.Random) -> Dataset:
    """Their templates may use Home Assistant's rules and lists."""
    with TemporaryDirectory() as folder:
        rules = Path(folder, "rules.yaml")
        rules.write_bytes(msgspec.yaml.encode(shared))
        dataset = read_data(*paths, rules)
    examples = _evened(dataset.of_split("train"))
    dataset.examples = [_with_stand_ins(each, rng) if rng.random() < 0.5 else each for each in examples]
    # Names come from the house.
    dataset.slot_types = [entry for entry in dataset.slot_types if entry.slot not in ("area", "floor")]
    return dataset


def _with_stand_ins(example: Example, rng: random.Random) -> Example:
    def masked(chunk: chunks.Chunk) -> chunks.Chunk:
        if chunk.slot not in ("name", "area", "floor") or "Timer" in str(example.intent):
            return chunk
        sort = rng.choice(("light", "switch", "fan", "media_player", "cover")) if chunk.slot == "name" else chunk.slot
        return chunks.Chunk(stand_in(sort), chunk.slot, chunk.role)

    return example if example.intent == OUT_OF_SCOPE else _spliced(example, [masked(each) for each in _chunks(example)])
