"""The running mean of a model's weights over the last part of its training."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import Tensor, nn

_COUNT = "count"


class WeightAverage:
    def __init__(self, model: nn.Module) -> None:
        self._weights = {name: weight.detach() for name, weight in model.named_parameters() if weight.requires_grad}
        self.state: dict[str, Tensor] = {}

    def add(self) -> None:
        """Take the present weights into the mean."""
        count = self.state[_COUNT] = self.state.get(_COUNT, torch.zeros(())) + 1
        for name, weight in self._weights.items():
            self.state[name] = self.state.get(name, weight).to(weight.device).lerp(weight, 1 / count.item())

    @contextmanager
    def applied(self) -> Iterator[None]:
        """For the block, the model has the mean weights, if there are any yet."""
        own = {name: weight.clone() for name, weight in self._weights.items() if name in self.state}
        for name in own:
            self._weights[name].copy_(self.state[name])
        yield
        for name, weight in own.items():
            self._weights[name].copy_(weight)
