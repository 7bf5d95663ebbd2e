"""Running a torch model over examples, for validation and calibration."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray

from slotlight.network.decoder import Decoder
from slotlight.network.graph import EMISSIONS, INTENTS, SCOPE
from slotlight_training.data.dataset import Example
from slotlight_training.evaluation.frames import Frame, Outcome, gold_frame
from slotlight_training.models.build import Model
from slotlight_training.models.finished import LOGITS, FinishedModel
from slotlight_training.sampling.batches import Batcher, Item
from slotlight_training.sampling.sentences import UNLABELLED

BATCH_SIZE = 64


@dataclass
class Prediction:
    outcome: Outcome
    outputs: dict[str, NDArray[np.float32]]


@torch.no_grad()
def predict(finished: FinishedModel, examples: Sequence[Example], batcher: Batcher) -> list[Prediction]:
    """Predictions in no particular order. Every example must have a word."""
    labels, decoder = batcher.labels, Decoder(finished.transitions())
    numbered = sorted(((batcher.item(example).rows, example) for example in examples), key=lambda pair: len(pair[0]))
    predictions = []
    finished.eval()
    for at in range(0, len(numbered), BATCH_SIZE):
        batch = numbered[at : at + BATCH_SIZE]
        answers = finished.answers(batcher.inputs([rows for rows, _ in batch]))
        arrays = {name: answers[name].cpu().numpy() for name in (SCOPE, LOGITS, INTENTS, EMISSIONS) if name in answers}
        for row, (rows, example) in enumerate(batch):
            outputs = {name: array[row] for name, array in arrays.items()}
            intent = labels.intents[outputs[INTENTS].argmax()] if labels.intents else None
            spans = []
            if labels.slots:
                outputs[EMISSIONS] = outputs[EMISSIONS][: len(rows)]
                spans = [(labels.slots[n], start, end) for n, start, end, _ in decoder.decode(outputs[EMISSIONS])[1]]
            predictions.append(Prediction(Outcome(gold_frame(example), Frame(intent, frozenset(spans))), outputs))
    return predictions


@torch.no_grad()
def summarise(
    model: Model, items: Sequence[Item], per_intent: int, batcher: Batcher
) -> tuple[torch.Tensor, torch.Tensor]:
    """The utterance vectors [n, D] and intents [n] of a sample of the items."""
    taken: Counter[int] = Counter()
    sample = []
    for item in random.Random(0).sample(items, len(items)):
        if item.intent != UNLABELLED and taken[item.intent] < per_intent:
            taken[item.intent] += 1
            sample.append(item)
    sample.sort(key=lambda item: len(item.rows))
    batches = ([item.rows for item in sample[at : at + BATCH_SIZE]] for at in range(0, len(sample), BATCH_SIZE))
    summaries = torch.cat([model.eval()(batcher.inputs(batch)).summary for batch in batches])
    return summaries, torch.tensor([item.intent for item in sample], device=summaries.device)
