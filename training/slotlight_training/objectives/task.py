"""The training objective: the paper's four terms, with the CRF's likelihood as the slot term, and the guard's."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, one_hot

from slotlight_training.models.crf import Crf
from slotlight_training.models.scores import GuardScores, IntentScores, Scores, SlotScores
from slotlight_training.sampling.batches import UNKNOWN, Batcher, Item
from slotlight_training.sampling.sentences import REJECT, UNLABELLED

INTENT_WEIGHT = 2.0
INTENT_PRESENCE_WEIGHT = 0.5
SLOT_PRESENCE_WEIGHT = 0.2
MARK_WEIGHT = 1.0
FLAT_WEIGHT = 0.25


def task_loss(scores: Scores, items: Sequence[Item], crf: Crf | None, batcher: Batcher) -> Tensor:
    """With no `crf`, tags are scored word by word."""
    loss = torch.zeros((), device=batcher.device)
    if scores.intents is not None:
        intents = torch.tensor([item.intent for item in items], device=batcher.device)
        loss = loss + _intent_loss(scores.intents, scores.guard, intents)
    if scores.implied is not None:
        loss = loss + _implied_loss(scores.implied, items)
    if scores.slots is not None:
        loss = loss + _slot_loss(scores.slots, _padded(items, [item.tags for item in items], batcher), crf, batcher)
    if scores.guard is not None:
        marks = _padded(items, [item.marks for item in items], batcher)
        loss = loss + MARK_WEIGHT * cross_entropy(scores.guard.marks.mT, marks, ignore_index=UNKNOWN, reduction="sum")
    return loss


def _padded(items: Sequence[Item], labels: Sequence[NDArray[np.int64] | None], batcher: Batcher) -> Tensor:
    """A label for each word [B, T], which is UNKNOWN for padding and for an item that has none."""
    filled = [np.full(len(item.rows), UNKNOWN) if own is None else own for item, own in zip(items, labels, strict=True)]
    return batcher.pad(filled, UNKNOWN)


def _intent_loss(scores: IntentScores, guard: GuardScores | None, intents: Tensor) -> Tensor:
    """From the gold intents [B]."""
    gold = one_hot(intents.clamp(min=0), scores.logits.size(1)) * (intents >= 0)[:, None].float()
    is_foreign = (intents == REJECT)[:, None].float()
    # What is to be rejected has no intent present, and should favour none.
    loss = cross_entropy(scores.logits, gold + is_foreign * FLAT_WEIGHT / gold.size(1), reduction="sum")
    if guard is not None:
        # With the term above, this is one softmax over the intents and the background.
        rivals = torch.cat([scores.logits.logsumexp(-1, keepdim=True), guard.background], 1)
        loss = loss + cross_entropy(rivals, torch.cat([gold.sum(1, keepdim=True), is_foreign], 1), reduction="sum")
    if scores.presence is None:
        return INTENT_WEIGHT * loss
    known = (intents != UNLABELLED)[:, None].float()
    presence = binary_cross_entropy_with_logits(scores.presence, gold, known, reduction="sum")
    return INTENT_WEIGHT * loss + INTENT_PRESENCE_WEIGHT * presence


def _implied_loss(logits: Tensor, items: Sequence[Item]) -> Tensor:
    """From binary logits [B, implied values]."""
    gold = logits.new_tensor([[value in item.implied for value in range(logits.size(1))] for item in items])
    known = logits.new_tensor([[item.intent >= 0 and item.tags is not None] for item in items])
    return binary_cross_entropy_with_logits(logits, gold, known, reduction="sum")


def _slot_loss(scores: SlotScores, tags: Tensor, crf: Crf | None, batcher: Batcher) -> Tensor:
    """From the gold tags [B, T]."""
    known = tags != UNKNOWN
    if crf is None:
        loss = cross_entropy(scores.emissions.mT, tags, ignore_index=UNKNOWN, reduction="sum")
    else:
        loss = (crf.loss(scores.emissions, tags.clamp(min=0), known) * known[:, 0]).sum()
    if scores.presence is None:
        return loss
    types = torch.tensor([-1, *batcher.labels.type_of_label], device=tags.device)[(tags + 1) // 2]
    gold = one_hot(types + 1, scores.presence.size(2) + 1)[..., 1:].float()
    presence = binary_cross_entropy_with_logits(scores.presence, gold, known[..., None].float(), reduction="sum")
    return loss + SLOT_PRESENCE_WEIGHT * presence
