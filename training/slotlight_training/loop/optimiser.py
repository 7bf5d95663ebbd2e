"""AdamW for dense weights and sparse Adam for lookup tables, on one schedule."""

import torch
from torch import Tensor

from slotlight_training.config import Config
from slotlight_training.models.build import Model
from slotlight_training.models.lookup import Lookup

# Peak learning rates.
RECURRENT_RATE = 6e-3
LSTM_RATE = 3e-3
HEAD_RATE = 1.5e-3  # of the heads on a transformer
TRANSFORMER_RATE = 3e-4
TABLE_RATE = 1e-2  # lookups, transitions and biases by offset: each entry is read directly, and seldom
WARM_UP = 0.05
MAX_NORM = 5.0
DECAY = 0.05


def _peak_rate(name: str, config: Config) -> float:
    if name.endswith(("transitions", "offset_bias", "intent_bias")):
        return TABLE_RATE
    if config.has_transformer:
        return TRANSFORMER_RATE if "transformer." in name else HEAD_RATE
    return LSTM_RATE if config.model == "joint" else RECURRENT_RATE


class Optimiser:
    def __init__(self, model: Model, config: Config, last_rate: float) -> None:
        """`last_rate` is the share of the peak rate that is left at the end."""
        self._last_rate = last_rate
        tables = [module.table for module in model.modules() if isinstance(module, Lookup)]
        sparse = [table for table in tables if table is not None and table.requires_grad]
        groups: dict[float, list[Tensor]] = {}
        for name, weight in model.named_parameters():
            if weight.requires_grad and not any(weight is table for table in sparse):
                groups.setdefault(_peak_rate(name, config), []).append(weight)
        self._dense = [weight for group in groups.values() for weight in group]
        settings = [{"params": weights, "lr": rate, "peak": rate} for rate, weights in groups.items()]
        self._parts: list[torch.optim.Optimizer] = [torch.optim.AdamW(settings, weight_decay=DECAY, fused=True)]
        if sparse:
            self._parts.append(torch.optim.SparseAdam([{"params": sparse, "peak": TABLE_RATE}]))

    def step(self, loss: Tensor, progress: float) -> None:
        """Follow the loss's gradient, at the rate for this share of the training: up quickly, then slowly down."""
        loss.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(self._dense, MAX_NORM, foreach=True)
        share = min(progress / WARM_UP, 1 - (1 - self._last_rate) * (progress - WARM_UP) / (1 - WARM_UP))
        for part in self._parts:
            for group in part.param_groups:
                group["lr"] = group["peak"] * share
            part.step()
            part.zero_grad()

    def state(self) -> dict[str, Tensor]:
        return {
            f"{number}.{weight}.{name}": torch.as_tensor(value)
            for number, part in enumerate(self._parts)
            for weight, state in part.state_dict()["state"].items()
            for name, value in state.items()
        }

    def restore(self, saved: dict[str, Tensor]) -> None:
        states: list[dict[int, dict[str, object]]] = [{} for _ in self._parts]
        for key, value in saved.items():
            number, weight, name = key.split(".")
            # Sparse Adam counts its steps in a plain integer.
            states[int(number)].setdefault(int(weight), {})[name] = value if value.is_floating_point() else int(value)
        for part, state in zip(self._parts, states, strict=True):
            part.load_state_dict(part.state_dict() | {"state": state})
