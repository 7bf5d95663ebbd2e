"""Learning from other models' answers."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import kl_div

from slotlight_training.models.scores import Scores
from slotlight_training.objectives.task import INTENT_WEIGHT
from slotlight_training.sampling.batches import Item

TEACHER_TEMPERATURE = 2.0


def teacher_loss(scores: Scores, items: Sequence[Item]) -> Tensor | float:
    """Distillation: how far the softened intents and tags are from the teachers'."""
    loss: Tensor | float = 0.0
    intents = {row: item.taught_intents for row, item in enumerate(items) if item.taught_intents is not None}
    if intents and scores.intents is not None:
        loss = loss + INTENT_WEIGHT * _divergence(
            scores.intents.logits[list(intents)], np.stack(list(intents.values()))
        )
    tags = {row: item.taught_emissions for row, item in enumerate(items) if item.taught_emissions is not None}
    if tags and scores.slots is not None:
        rows = [row for row, taught in tags.items() for _ in taught]
        words = [word for taught in tags.values() for word in range(len(taught))]
        loss = loss + _divergence(scores.slots.emissions[rows, words], np.concatenate(list(tags.values())))
    return loss


def _divergence(student: Tensor, teacher: np.typing.NDArray[np.float32]) -> Tensor:
    """From two sets of logits [n, classes], a number."""
    target = (torch.from_numpy(teacher).to(student.device) / TEACHER_TEMPERATURE).softmax(-1)
    return TEACHER_TEMPERATURE**2 * kl_div((student / TEACHER_TEMPERATURE).log_softmax(-1), target, reduction="sum")
