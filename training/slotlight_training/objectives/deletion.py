"""The term that makes attention faithful: it is taught to rank words by what deleting each of them would do.

The encoder has mixed the words before attention sees them, so attention that is left alone says little.
"""

import math
from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from slotlight.network.decoder import Decoder
from slotlight_training.models.build import Model
from slotlight_training.models.scores import Scores
from slotlight_training.sampling.batches import Batcher, Item

MAX_WORDS = 32
INTENT_WEIGHT = 0.5
SLOT_WEIGHT = 3.0
RANK_DECAY = 0.6
STEADY_WEIGHT, SHAKEN_WEIGHT = 0.3, 2.0


def deletion_loss(
    model: Model, scores: Scores, items: Sequence[Item], budget: int, batcher: Batcher, decoder: Decoder
) -> Tensor | float:
    """The loss of as many items as have about `budget` words in all, scaled up to stand for the batch."""
    chosen = [row for row, item in enumerate(items) if item.spans is not None and 1 < len(item.rows) <= MAX_WORDS]
    if not chosen:
        return 0.0
    count = math.ceil(budget / len(items[chosen[0]].rows))  # a batch's lengths are alike
    chosen = chosen[:count]
    variants = []  # each sentence whole, then without each of its words
    for rows in (items[row].rows for row in chosen):
        variants += [rows, *(np.concatenate([rows[:word], rows[word + 1 :]]) for word in range(len(rows)))]
    with torch.no_grad():
        tried: Scores = model.eval()(batcher.inputs(variants))
    model.train()
    sizes = [len(items[row].rows) + 1 for row in chosen]
    loss: Tensor | float = 0.0
    if scores.intents and scores.intents.attention is not None and tried.intents:
        intents = tried.intents.logits.size(1)
        targets = [_intent_targets(logits)[:, :intents] for logits in torch.split(tried.intents.rival_logits(), sizes)]
        padded = torch.nn.utils.rnn.pad_sequence(targets, batch_first=True).mT
        attention = scores.intents.attention[chosen, :, : padded.size(-1)]
        loss = loss - INTENT_WEIGHT * (padded * (attention + 1e-12).log()).sum()
    if scores.slots and tried.slots:
        type_of_label = batcher.labels.type_of_label
        rows_of, types, covers, slot_targets = [], [], [], []
        for row, emissions in zip(chosen, torch.split(tried.slots.emissions.cpu(), sizes), strict=True):
            for label, start, end in items[row].spans or ():
                cover, target = np.zeros((2, scores.slots.emissions.size(1)), np.float32)
                cover[start:end] = 1 / (end - start)
                target[: len(emissions) - 1] = _slot_target(emissions.numpy(), label, start, end, decoder)
                rows_of.append(row)
                types.append(type_of_label[label])
                covers.append(cover)
                slot_targets.append(target)
        if slot_targets:
            # What is taught is what is returned: the type's attention, averaged over the span's words.
            attention = (batcher.pad(covers)[..., None] * scores.slots.attention_of(rows_of, types)).sum(1)
            loss = loss - SLOT_WEIGHT * (batcher.pad(slot_targets) * (attention + 1e-12).log()).sum()
    return loss * len(items) / min(count, len(items))


def _intent_targets(logits: Tensor) -> Tensor:
    """From logits [1 + T, I], where each intent's attention should lie [T, I], weighted by the intent's rank."""
    log_probabilities = logits.double().log_softmax(-1)
    log_odds = log_probabilities - (-log_probabilities.expm1()).clamp(min=1e-15).log()
    rank = logits[0].argsort(descending=True).argsort()
    return (log_odds[0] - log_odds[1:]).softmax(0).float() * RANK_DECAY**rank


def _slot_target(
    emissions: NDArray[np.float32], label: int, start: int, end: int, decoder: Decoder
) -> NDArray[np.float64]:
    """From emissions [1 + T, T, K], where a span's attention should lie [T].

    Deleting one of its own words always destroys a span, so they count as much as the word that matters most.
    """
    length = len(emissions) - 1
    outside = [word for word in range(length) if not start <= word < end]
    target = np.ones(length)
    if outside:
        moved = [(label, start - (word < start), end - (word < start)) for word in outside]
        left = [
            decoder.span_probabilities(emissions[word + 1, : length - 1], [span])[0]
            for word, span in zip(outside, moved, strict=True)
        ]
        probabilities = np.clip(left, 1e-9, 1 - 1e-9)
        harm = (1 - probabilities) / probabilities
        target[outside] = harm / harm.max()
        target[start:end] /= end - start
    target /= target.sum()
    # A span that no deletion shakes has little to teach.
    return target * (STEADY_WEIGHT + SHAKEN_WEIGHT * np.ptp(probabilities)) if outside else target
