"""The training objective: the paper's four terms, with the CRF's likelihood as the slot term."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, one_hot

from slotlight_training.models.crf import Crf
from slotlight_training.models.scores import Scores
from slotlight_training.sampling.batches import REJECT, UNLABELLED, Batcher, Item

INTENT_WEIGHT = 2.0
INTENT_PRESENCE_WEIGHT = 0.5
SLOT_PRESENCE_WEIGHT = 0.2


def task_loss(scores: Scores, items: Sequence[Item], mask: Tensor, crf: Crf | None, batcher: Batcher) -> Tensor:
    """The sum over the batch, whose `mask` is [B, T]. With no `crf`, tags are scored word by word."""
    intents = torch.tensor([item.intent for item in items], device=mask.device)
    loss = torch.zeros((), device=mask.device)
    if scores.intents is not None:
        known = intents != UNLABELLED
        gold = one_hot(intents.clamp(min=0), scores.intents.logits.size(1)) * (intents >= 0)[:, None].float()
        # What is to be rejected has no intent present, and should favour none.
        spread = torch.where((intents == REJECT)[:, None], 0.25 / gold.size(1), gold)
        loss = loss + INTENT_WEIGHT * cross_entropy(scores.intents.logits, spread, reduction="sum")
        presence = binary_cross_entropy_with_logits(scores.intents.presence[known], gold[known], reduction="sum")
        loss = loss + INTENT_PRESENCE_WEIGHT * presence
    if scores.slots is not None:
        tags, tagged = batcher.pad([item.tags for item in items]), intents != REJECT
        words = mask & tagged[:, None]
        if crf is None:
            loss = loss + cross_entropy(scores.slots.emissions[words], tags[words], reduction="sum")
        else:
            loss = loss + (crf.loss(scores.slots.emissions, tags, mask) * tagged).sum()
        if scores.slots.presence is not None:
            types = torch.tensor([-1, *batcher.labels.type_of_label], device=mask.device)[(tags[words] + 1) // 2]
            gold = one_hot(types + 1, scores.slots.presence.size(2) + 1)[:, 1:].float()
            presence = binary_cross_entropy_with_logits(scores.slots.presence[words], gold, reduction="sum")
            loss = loss + SLOT_PRESENCE_WEIGHT * presence
    return loss
