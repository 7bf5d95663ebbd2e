"""Whether explanations are true: delete the words that they point at, and see how far the answer falls.

0 is no better than deleting random words, and 1 is as good as trying every word in turn.
"""

import math
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from statistics import fmean

from slotlight import Parser, Result, Slot
from slotlight.options import MAX_TOP_K
from slotlight_training.data.dataset import OUT_OF_SCOPE, Example

SAMPLE = 600
MIN_WORDS = 4
RANDOM_TRIES = 3

Words = frozenset[int]
Falls = tuple[float, float, float]  # on deleting by the explanation, at random, and by trying each word


def faithfulness(parser: Parser, examples: Sequence[Example]) -> dict[str, float]:
    """For the top `intent`, the `runner_up` and each `slot`, over a fixed sample of the examples."""
    rng, falls = random.Random(0), defaultdict(list)
    for example in _sample(examples):
        for kind, fall in _trials(parser, parser.parse(example.text, top_k=2), rng):
            falls[kind].append(fall)
    means = {kind: [fmean(column) for column in zip(*rows, strict=True)] for kind, rows in falls.items()}
    return {
        kind: round((explained - chance) / (best - chance), 3)
        for kind, (explained, chance, best) in means.items()
        if best > chance
    }


def attention_entropy(parser: Parser, examples: Sequence[Example]) -> dict[str, float]:
    """Mean entropy, from 0 (one word) to 1 (uniform), of the classes that an utterance has and those it lacks."""
    entropies = defaultdict(list)
    for example in _sample(examples):
        if not MIN_WORDS <= len(parser.parse(example.text, explain="none").tokens) <= parser.limits.explain_all_tokens:
            continue
        explanation = parser.parse(example.text, explain="all").explanation
        assert explanation is not None and explanation.slot_types is not None
        for intent, row in explanation.intents.items():
            entropies["intent_present" if intent == example.intent else "intent_absent"].append(_entropy([row]))
        present = {slot.name for slot in example.slots}
        for name, matrix in explanation.slot_types.items():
            entropies["slot_present" if name in present else "slot_absent"].append(_entropy(matrix))
    return {kind: round(fmean(values), 3) for kind, values in sorted(entropies.items())}


def _sample(examples: Sequence[Example]) -> list[Example]:
    in_scope = [example for example in examples if example.intent != OUT_OF_SCOPE]
    return random.Random(0).sample(in_scope, min(SAMPLE, len(in_scope)))


def _entropy(rows: list[list[float]]) -> float:
    return -sum(p * math.log(p) for row in rows for p in row if p > 0) / len(rows) / math.log(len(rows[0]))


def _trials(parser: Parser, result: Result, rng: random.Random) -> Iterator[tuple[str, Falls]]:
    tokens, explanation = result.tokens, result.explanation
    if len(tokens) < MIN_WORDS or explanation is None:
        return

    @cache
    def without(words: Words) -> Result:
        text = result.text
        for token in (tokens[word] for word in words):  # spaces keep the other words' offsets
            text = text[: token.start] + " " * len(token.text) + text[token.end :]
        return parser.parse(text, explain="none", top_k=MAX_TOP_K)

    def confidence(name: str, words: Words) -> float:
        return next((intent.confidence for intent in without(words).ranking if intent.name == name), 0.0)

    def log_odds(name: str, words: Words) -> float:
        probability = min(max(confidence(name, words), 1e-9), 1 - 1e-9)
        return math.log(probability / (1 - probability))

    def slot_confidence(slot: Slot, words: Words) -> float:
        place = (slot.name, slot.start, slot.end)
        return sum(other.confidence for other in without(words).slots if (other.name, other.start, other.end) == place)

    # A runner-up's probability is too small to fall far, so it is followed in log-odds.
    for intent, (kind, measure) in zip(result.ranking, [("intent", confidence), ("runner_up", log_odds)], strict=False):
        weights = dict(enumerate(explanation.intents[intent.name]))
        yield kind, _falls(partial(measure, intent.name), weights, math.ceil(len(tokens) / 5), rng)
    for slot, row in zip(result.slots, explanation.slots, strict=True):
        context = {word: row[word] for word, token in enumerate(tokens) if not slot.start <= token.start < slot.end}
        if len(context) > 1:
            yield "slot", _falls(partial(slot_confidence, slot), context, 1, rng)


def _falls(measure: Callable[[Words], float], weights: dict[int, float], count: int, rng: random.Random) -> Falls:
    words = rng.sample(list(weights), len(weights))  # shuffled, so that ties favour no position
    explained = sorted(words, key=lambda word: -weights[word])[:count]
    best = sorted(words, key=lambda word: measure(frozenset([word])))[:count]
    chance = fmean(measure(frozenset(rng.sample(words, count))) for _ in range(RANDOM_TRIES))
    whole = measure(frozenset())
    return whole - measure(frozenset(explained)), whole - chance, whole - measure(frozenset(best))
