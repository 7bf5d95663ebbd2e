"""The training objective: the paper's four terms, with the CRF's likelihood as the slot term."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, kl_div, one_hot

from slotlight_training.batches import REJECT, UNLABELLED, Batcher, Item
from slotlight_training.models.crf import Crf
from slotlight_training.models.scores import Scores

INTENT_WEIGHT = 2.0
INTENT_PRESENCE_WEIGHT = 0.5
SLOT_PRESENCE_WEIGHT = 0.2
TEACHER_TEMPERATURE = 2.0


def task_loss(scores: Scores, items: Sequence[Item], mask: Tensor, crf: Crf | None, batcher: Batcher) -> Tensor:
    """The sum over the batch. With no `crf`, tags are scored word by word."""
    intents = torch.tensor([item.intent for item in items], device=mask.device)
    loss = torch.zeros((), device=mask.device)
    if scores.intents is not None and scores.intent_presence is not None:
        known = intents != UNLABELLED
        gold = one_hot(intents.clamp(min=0), scores.intents.size(1)) * (intents >= 0)[:, None].float()
        # What is to be rejected has no intent present, and should favour none.
        spread = torch.where((intents == REJECT)[:, None], 0.25 / gold.size(1), gold)
        loss = loss + INTENT_WEIGHT * cross_entropy(scores.intents, spread, reduction="sum")
        presence = binary_cross_entropy_with_logits(scores.intent_presence[known], gold[known], reduction="sum")
        loss = loss + INTENT_PRESENCE_WEIGHT * presence
    if scores.emissions is not None:
        tags, tagged = batcher.pad([item.tags for item in items]), intents != REJECT
        words = mask & tagged[:, None]
        if crf is None:
            loss = loss + cross_entropy(scores.emissions[words], tags[words], reduction="sum")
        else:
            loss = loss + (crf.loss(scores.emissions, tags, mask) * tagged).sum()
        if scores.slot_presence is not None:
            types = torch.tensor([-1, *batcher.labels.type_of_label], device=mask.device)[(tags[words] + 1) // 2]
            gold = one_hot(types + 1, scores.slot_presence.size(2) + 1)[:, 1:].float()
            presence = binary_cross_entropy_with_logits(scores.slot_presence[words], gold, reduction="sum")
            loss = loss + SLOT_PRESENCE_WEIGHT * presence
    return loss


def teacher_loss(scores: Scores, items: Sequence[Item]) -> Tensor | float:
    """Distillation: how far the softened intents and tags are from the teachers'."""
    loss: Tensor | float = 0.0
    intents = {row: item.taught_intents for row, item in enumerate(items) if item.taught_intents is not None}
    if intents and scores.intents is not None:
        loss = loss + INTENT_WEIGHT * _divergence(scores.intents[list(intents)], np.stack(list(intents.values())))
    tags = {row: item.taught_emissions for row, item in enumerate(items) if item.taught_emissions is not None}
    if tags and scores.emissions is not None:
        rows = [row for row, taught in tags.items() for _ in taught]
        words = [word for taught in tags.values() for word in range(len(taught))]
        loss = loss + _divergence(scores.emissions[rows, words], np.concatenate(list(tags.values())))
    return loss


def _divergence(student: Tensor, teacher: np.typing.NDArray[np.float32]) -> Tensor:
    target = (torch.from_numpy(teacher).to(student.device) / TEACHER_TEMPERATURE).softmax(-1)
    return TEACHER_TEMPERATURE**2 * kl_div((student / TEACHER_TEMPERATURE).log_softmax(-1), target, reduction="sum")
