"""The lists that fill Home Assistant's templates: made-up names, and the stand-ins that a served model sees."""

import random
from collections import Counter
from collections.abc import Iterable

import hassil

from slotlight.home.language import language_of
from slotlight.home.names import SORTS, stand_in
from slotlight_training.home.wordings import Wordings, listed
from slotlight_training.sampling.background import SHIPPED

# Served with a house, a model sees stand-ins. Asked over HTTP, it sees the names themselves.
STAND_INS_PER_NAME = 1.5
_DOMAINS = sorted({*SORTS, "input_boolean", "input_button"} - {"area", "floor", "device"})
STRANGE_VALUES = 600  # for each wildcard
_LENGTHS = {"message": (3, 4, 5), "search_query": (1, 2, 2, 3, 4), "timer_name": (1, 1, 2), "zone": (1,)}
_IN_FREE_TEXT = ("area", "light", "switch", "person", "scene", "device")


def _values(names: Iterable[str], context: dict[str, str] | None = None) -> list[hassil.TextSlotValue]:
    return [hassil.TextSlotValue(hassil.TextChunk(name), None, context) for name in names]


def _names(sort: str, wordings: Wordings) -> list[str]:
    names = listed(wordings.houses.get(sort, ""))
    # The spaces keep a stand-in a word of its own where a template joins it to the next.
    return names + [f" {stand_in(sort)} "] * max(1, round(STAND_INS_PER_NAME * len(names)))


def slot_lists(wordings: Wordings, foreign: Wordings, rng: random.Random) -> dict[str, hassil.SlotList]:
    """`foreign` lends the wildcards that the language has no words for."""
    values = {sort: _values(_names(sort, wordings)) for sort in ("area", "floor")}
    values["name"] = [
        value
        for domain in _DOMAINS
        for value in _values(
            [*_names(domain, wordings), *[stand_in("device")] * bool(wordings.houses)], {"domain": domain}
        )
    ]
    strange = _strange_words()
    for name, phrases in (foreign.wildcards | wordings.wildcards).items():
        said = listed(phrases)
        openers = [phrase.split()[0] for phrase in said if " " in phrase]  # "the" may be a title's own
        said *= STRANGE_VALUES // (2 * len(said))
        said += [" ".join(rng.sample(strange, rng.choice(_LENGTHS.get(name, (1, 2))))) for _ in range(STRANGE_VALUES)]
        said += [f"{rng.choice(openers)} {rng.choice(strange)}" for _ in range(len(said) // 5) if openers]
        values[name] = _values(said + [_with_stand_in(phrase, rng) for phrase in rng.sample(said, len(said) // 10)])
    return {name: hassil.TextSlotList(name, found) for name, found in values.items()}


def _strange_words() -> list[str]:
    """Words of any topic, or a model would learn the listed values and not where a wildcard stands."""
    counts, senses = Counter(SHIPPED.read_text(encoding="utf-8").lower().split()), language_of("en").senses
    return [word for word, count in counts.items() if count <= 3 and word.isalpha() and not senses.get((word,))]


def _with_stand_in(phrase: str, rng: random.Random) -> str:
    """A song, a chore or a timer may have a word that is a name in the house."""
    words = phrase.split()
    words[rng.randrange(len(words))] = stand_in(rng.choice(_IN_FREE_TEXT))
    return " ".join(words)
