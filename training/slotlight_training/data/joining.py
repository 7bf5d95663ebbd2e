"""Joining the entities to the slots that take them, which gives the slot types."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from msgspec import UNSET
from msgspec.structs import replace

from slotlight.lists.lexicon import compile_pattern
from slotlight.lists.slot_types import SlotType, merge_slot_types
from slotlight.results import Kind
from slotlight.text.words import normal_words
from slotlight_training.data.dataset import Example
from slotlight_training.data.entities import Entities

_CALENDAR_KINDS = {"date", "time", "datetime", "interval"}


def join(
    entities: Entities, examples: Sequence[Example], declared: Sequence[SlotType], left_out: Counter[str]
) -> list[SlotType]:
    """The `declared` slot types, with all that the entities and the examples' canonical values add."""
    labelled: dict[str, dict[str, None]] = {}  # each slot's wordings
    for example in examples:
        for span in example.slots:
            wording = example.text[span.start : span.end]
            labelled.setdefault(span.name, {})[wording] = None
            if span.value is not None:
                entities.add_value(span.name, span.value, [wording])
    slots = [*labelled, *(slot for slot in entities.taken_by if slot not in labelled and _stands_alone(slot, entities))]
    takers = Counter(entity for slot in slots for entity in {slot, *entities.taken(slot)})
    unused = [name for name, one in entities.named.items() if (one.values or one.patterns) and name not in takers]
    for entity in [entity for entity, kind in entities.builtins.items() if kind is None]:
        how = "whose slots are learned from the examples alone"
        how = how if entity in takers else "that have no counterpart here and no labelled example"
        left_out[f"built-in types {how} ({entity})"] += 1
    found = []
    for slot in [*slots, *unused]:
        entry = _slot_type(slot, entities, left_out)
        if entities[slot].is_dictionary:
            entry = replace(entry, match="anywhere")
        elif examples and not (slot in labelled or entry.builtin or any(other.slot == slot for other in declared)):
            # Its product does not return it, or only examples could tell which slot a value is for.
            is_feature = slot in unused or any(takers[entity] > 1 for entity in entities.taken(slot))
            entry = replace(entry, match="never" if is_feature else UNSET)
        found += [entry] if entry.values or entry.patterns or entry.builtin else []
    found += declared
    found += _placed_synonyms(entities, found, labelled, left_out)
    merged = merge_slot_types(found)
    for entry in merged:
        if with_synonyms := [value for value in entities.lookups[entry.slot] if entry.values.get(value)]:
            entities.for_rasa.append({"lookup": entry.slot, "examples": with_synonyms})
    return [_closed(entry, labelled.get(entry.slot, {})) if _closes(entry, entities) else entry for entry in merged]


def _stands_alone(slot: str, entities: Entities) -> bool:
    """Whether a slot that no example labels can be filled. A dictionary is returned under its own name instead."""
    return any(
        entities.builtins.get(name) or (((one := entities[name]).values or one.patterns) and not one.is_dictionary)
        for name in entities.taken(slot)
    )


def _slot_type(slot: str, entities: Entities, left_out: Counter[str]) -> SlotType:
    entry, names = SlotType(slot), dict.fromkeys([slot, *entities.taken(slot)])
    for entity in map(entities.named.__getitem__, names):
        entry = entry.merged(SlotType(slot, entity.values, entity.patterns, exact=entity.is_exact or UNSET))
    kinds: set[Kind] = {kind for name in names if (kind := entities.builtins.get(name))}
    if len(kinds) > 1 and not kinds <= _CALENDAR_KINDS:
        left_out[f"built-in types of a slot that has several ({slot})"] += len(kinds)
        return entry
    return replace(entry, builtin="datetime" if len(kinds) > 1 else next(iter(kinds), None))


def _closes(entry: SlotType, entities: Entities) -> bool:
    taken = [entities[name] for name in entities.taken(entry.slot)]
    is_whole = not any(entity.is_partial for entity in [entities[entry.slot], *taken])
    are_closed = all(one.is_closed and (one.values or one.patterns or one.included) for one in taken)
    return is_whole and are_closed and entry.closed is UNSET and not entry.builtin


def _closed(entry: SlotType, wordings: dict[str, None]) -> SlotType:
    """As in Snips, what the examples label joins the list, or the model would refuse its own examples."""
    listed = {tuple(normal_words(phrase)) for phrase, _ in entry.phrases()}
    patterns = list(map(compile_pattern, entry.patterns))
    more: dict[str, list[str]] = {}
    for wording in wordings:
        if (words := tuple(normal_words(wording))) not in listed and not any(
            one.fullmatch(wording) for one in patterns
        ):
            listed.add(words)
            more[wording] = []
    return entry.merged(SlotType(entry.slot, more, closed=True))


def _placed_synonyms(
    entities: Entities, slot_types: list[SlotType], labelled: dict[str, dict[str, None]], left_out: Counter[str]
) -> Iterator[SlotType]:
    """Synonyms that name no entity go to each slot type that has one of their wordings."""
    wordings = defaultdict(set, {slot: set(map(str.casefold, found)) for slot, found in labelled.items()})
    for entry in slot_types if entities.synonyms else ():
        wordings[entry.slot].update(phrase.casefold() for phrase, _ in entry.phrases())
    placed: defaultdict[str, dict[str, list[str]]] = defaultdict(dict)
    for value, synonyms in entities.synonyms:
        phrases = {phrase.casefold() for phrase in (value, *synonyms)}
        slots = [slot for slot, known in wordings.items() if not known.isdisjoint(phrases)]
        for slot in slots:
            placed[slot].setdefault(value, []).extend(synonym for synonym in synonyms if synonym != value)
        if not slots or value in synonyms:
            entities.for_rasa.append({"synonym": value, "examples": synonyms})
        if not slots:
            left_out[f"synonyms that no labelled slot or lookup list shares a wording with ({value})"] += 1
    # Merging into an empty entry drops repeats.
    return (SlotType(slot).merged(SlotType(slot, values)) for slot, values in placed.items())
