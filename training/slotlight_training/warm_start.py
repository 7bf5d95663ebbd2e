"""A fresh head learns slowly from little data, so the intent path starts as a linear classifier on frozen vectors."""

import random
from collections.abc import Sequence

import torch
from torch.nn.functional import cross_entropy

from slotlight_training.batches import Batcher, Item, shuffled_batches
from slotlight_training.models.build import Model

MAX_EXAMPLES = 3000
PENALTY = 10.0


def fit_intent_classifier(model: Model, items: Sequence[Item], batcher: Batcher) -> None:
    if (head := model.intent_head) is None:
        return
    rng, labelled = random.Random(0), [item for item in items if item.intent >= 0]
    batches = shuffled_batches(rng.sample(labelled, min(MAX_EXAMPLES, len(labelled))), 64, rng)
    with torch.no_grad():
        summaries = [model.eval()(batcher.inputs([item.rows for item in batch])).summary for batch in batches]
        vectors = head.norm(torch.cat(summaries))
    intents = torch.tensor([item.intent for batch in batches for item in batch], device=vectors.device)
    optimiser = torch.optim.LBFGS(head.classify.parameters(), max_iter=60, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        total = cross_entropy(head.classify(vectors), intents, reduction="sum")
        total = total + PENALTY * sum(weight.square().sum() for weight in head.classify.parameters())
        total.backward()  # type: ignore[no-untyped-call]
        return total

    optimiser.step(loss)  # type: ignore[no-untyped-call]
    optimiser.zero_grad()
