"""A fresh head learns slowly from little data, so the intent path starts as a linear classifier on frozen vectors."""

from collections.abc import Sequence

import torch
from torch.nn.functional import cross_entropy

from slotlight_training.loop.predict import summarise
from slotlight_training.models.build import Model
from slotlight_training.sampling.batches import Batcher, Item

PER_INTENT = 30
PENALTY = 10.0


def fit_intent_classifier(model: Model, items: Sequence[Item], batcher: Batcher) -> None:
    if (head := model.intent_head) is None:
        return
    summaries, intents = summarise(model, [item for item in items if item.intent >= 0], PER_INTENT, batcher)
    vectors = head.norm(summaries).detach()
    optimiser = torch.optim.LBFGS(head.classify.parameters(), max_iter=60, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        total = cross_entropy(head.classify(vectors), intents, reduction="sum")
        total = total + PENALTY * sum(weight.square().sum() for weight in head.classify.parameters())
        total.backward()  # type: ignore[no-untyped-call]
        return total

    optimiser.step(loss)  # type: ignore[no-untyped-call]
    optimiser.zero_grad()
