"""One label that was typed in two ways, such as "greet" and "Greet.", would be trained as two."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from msgspec.structs import replace

from slotlight.lists.slot_types import merge_slot_types
from slotlight_training.data.dataset import OUT_OF_SCOPE, Dataset, Example


def folded(name: str) -> str:
    """A name whatever its case, width and closing full stop."""
    return unicodedata.normalize("NFKC", name).casefold().strip().rstrip(".")


def respelt(dataset: Dataset) -> Dataset:
    """Give each label its commonest spelling. Slots of different intents stay apart, as each is its intent's own."""
    slots_of: defaultdict[str | None, list[str]] = defaultdict(list)
    named = (example.intent for example in dataset.examples if example.intent)
    intents = _commonest(named, fixed=[OUT_OF_SCOPE, *dataset.domain_intents])
    for example in dataset.examples:
        slots_of[intents.get(example.intent or "", example.intent)] += [span.name for span in example.slots]
    slots = _commonest(entry.slot for entry in dataset.slot_types if not unicodedata.is_normalized("NFC", entry.slot))
    together = {folded(name) for names in slots_of.values() for name in _commonest(names)}
    slots |= _commonest(name for names in slots_of.values() for name in names if folded(name) in together)
    if not (intents or slots):
        return dataset

    def mended(example: Example) -> Example:
        spans = tuple(replace(span, name=slots.get(span.name, span.name)) for span in example.slots)
        return replace(example, intent=intents.get(example.intent or "", example.intent), slots=spans)

    joined = [(kept, other) for other, kept in [*intents.items(), *slots.items()] if kept != _composed(other)]
    return replace(
        dataset,
        examples=list(map(mended, dataset.examples)),
        slot_types=merge_slot_types(replace(one, slot=slots.get(one.slot, one.slot)) for one in dataset.slot_types),
        left_out=dataset.left_out + Counter(f"the spelling {other}, which is read as {kept}" for kept, other in joined),
        respelt=joined,
    )


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _commonest(names: Iterable[str], fixed: Collection[str] = ()) -> dict[str, str]:
    """What each name becomes, of those that change. The `fixed` ones are right however rare they are."""
    kept = {folded(name): name for name in fixed}
    spelt = {name: kept.setdefault(folded(name), _composed(name)) for name, _ in Counter(names).most_common()}
    return {name: other for name, other in spelt.items() if name != other and name not in fixed}
