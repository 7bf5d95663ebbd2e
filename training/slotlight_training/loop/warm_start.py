"""A fresh head learns slowly from little data, so the intent path starts as a linear classifier on frozen vectors."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from slotlight_training.loop.predict import summarise
from slotlight_training.models.build import Model
from slotlight_training.models.query_heads import QueryIntentHead
from slotlight_training.sampling.batches import Batcher, Item

PER_INTENT = 30
PENALTY = 10.0  # for vectors whose entries are about 1 in size


def fit_intent_classifier(model: Model, items: Sequence[Item], batcher: Batcher) -> None:
    if (head := model.intent_head) is None:
        return
    summaries, intents = summarise(model, items, PER_INTENT, batcher)
    count = len(batcher.labels.intents)
    with torch.no_grad():
        if not isinstance(head, QueryIntentHead):
            weight, bias = _fit(head.norm(summaries[intents >= 0]), intents[intents >= 0], count)
            head.classify.load_state_dict({"weight": weight, "bias": bias})
            return
        weight, bias = _fit(summaries, intents.where(intents >= 0, count), count + 1)  # the last is the background
        head.project.weight[count:], head.project.bias[count:] = weight[:count], bias[:count]
        if model.guard is not None:
            model.guard.background.load_state_dict({"weight": weight[count:], "bias": bias[count:]})


def _fit(vectors: Tensor, classes: Tensor, count: int) -> tuple[Tensor, Tensor]:
    """From vectors [n, D] and their classes [n], a linear classifier's weights [count, D] and bias [count]."""
    centre = vectors.mean(0)
    spread = (vectors - centre).std()
    weight = vectors.new_zeros(count, vectors.size(1)).requires_grad_()
    optimiser = torch.optim.LBFGS([weight], max_iter=60, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        total = cross_entropy((vectors - centre) / spread @ weight.T, classes, reduction="sum")
        total = total + PENALTY * weight.square().sum()
        total.backward()  # type: ignore[no-untyped-call]
        return total

    optimiser.step(loss)  # type: ignore[no-untyped-call]
    return weight.detach() / spread, -weight.detach() @ centre / spread
