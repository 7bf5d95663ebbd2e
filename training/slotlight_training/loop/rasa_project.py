"""What Rasa's route needs to know of the data, besides what the model learns."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from slotlight.bundle.rasa import RasaProject, sign_of
from slotlight.text.words import find_words
from slotlight_training.data.dataset import Dataset, Example

MIN_BARE_SHARE = 0.2  # of an intent's examples. Many more are bare too, but with a value that only Duckling finds


def rasa_project_of(dataset: Dataset) -> RasaProject:
    examples = [example for example in dataset.of_split("train") if example.intent]
    meanings: defaultdict[str, set[str]] = defaultdict(set)
    for example in examples:
        if not find_words(example.text):
            meanings[sign_of(example.text)].add(str(example.intent))
    signs = {sign: intents.pop() for sign, intents in meanings.items() if len(intents) == 1}
    answer = _answer_intent(examples) if dataset.domain_intents else None
    return RasaProject(tuple(dataset.domain_intents), dataset.domain_responses, signs, answer)


def _answer_intent(examples: Sequence[Example]) -> str | None:
    """The intent with most of the examples that are just a slot, if they are much of what it has."""
    totals = Counter(example.intent for example in examples)
    bare = Counter(example.intent for example in examples if _is_bare(example))
    for intent, count in bare.most_common(1):
        if count >= MIN_BARE_SHARE * totals[intent] and 2 * count > bare.total():
            return intent
    return "inform" if "inform" in totals else None


def _is_bare(example: Example) -> bool:
    words = find_words(example.text)
    return bool(words) and any(len(words.touching(slot.start, slot.end)) == len(words) for slot in example.slots)
