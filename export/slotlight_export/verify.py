"""Holding an exported graph against the torch model that it came from."""

import math
from collections.abc import Sequence
from itertools import cycle, islice

import numpy as np
import torch
from numpy.typing import NDArray

from slotlight import Parser
from slotlight.errors import InputError, SlotlightError
from slotlight.limits import Limits
from slotlight.network.graph import feed, open_session
from slotlight.text.features import Featuriser, Ids
from slotlight.text.words import find_words
from slotlight_training.data.dataset import Example
from slotlight_training.evaluation.frames import headline_scores, outcome_of
from slotlight_training.models.finished import FinishedModel

LENGTHS = (1, 2, 3, 9, 64, Limits().tokens)
TOLERANCE = 2e-3
MAX_SHORTENED = 300


def sentence_of(length: int, examples: Sequence[Example], featuriser: Featuriser) -> dict[str, Ids]:
    """The inputs for that many of the examples' words, or as many as the encoder has positions for."""
    known = [word for example in examples[:100] for word in find_words(example.text).written]
    rows = featuriser.rows(find_words(" ".join(islice(cycle(known or ["wake", "me", "at", "6"]), length))))
    while True:
        try:
            return featuriser.inputs(rows)
        except InputError:
            rows = rows[:-1]


@torch.no_grad()
def check_against_torch(
    graph: bytes, model: FinishedModel, examples: Sequence[Example], featuriser: Featuriser
) -> None:
    session = open_session(graph)
    for length in LENGTHS:
        inputs = feed(sentence_of(length, examples, featuriser))
        expected = model(**{name: torch.from_numpy(ids) for name, ids in inputs.items()})
        try:
            found = session.run(list(expected), inputs)
            for (name, wanted), output in zip(expected.items(), found, strict=True):
                np.testing.assert_allclose(output, wanted, TOLERANCE, TOLERANCE, False, name, False, strict=True)
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            raise SlotlightError(
                f"The exported graph differs from the model on {length} words, so nothing was written: {error}\n"
                "  fix: try another --encoder, or another release of torch"
            ) from None


def answers_of(parser: Parser, examples: Sequence[Example]) -> tuple[dict[str, float], NDArray[np.float64]]:
    """The validation scores, and for each sentence: the intent's confidence, its rejection, the slots' confidence.

    The second part also covers sentences without their longest word: a model is too sure of those that it has
    learned for a small change in it to show there.
    """
    results = [parser.parse(example.text, explain="none", top_k=1) for example in examples]
    scores = headline_scores(list(map(outcome_of, examples, results, strict=True)))
    for result in results[:MAX_SHORTENED]:
        longest = max(result.tokens, key=lambda token: len(token.text))
        results.append(parser.parse(result.text[: longest.start] + result.text[longest.end :], explain="none", top_k=1))
    sureness = [
        (
            result.ranking[0].confidence if result.ranking else 0,
            result.intent is None,
            math.prod(slot.confidence for slot in result.slots),
        )
        for result in results
    ]
    return scores, np.array(sureness)
