"""Reading data, training a model and scoring it."""

from importlib import import_module
from typing import TYPE_CHECKING

from slotlight.errors import needs_extra
from slotlight_training.data.dataset import Dataset, Example, Span

if TYPE_CHECKING:
    from slotlight_training.data.loading import read_data
    from slotlight_training.evaluation.evaluate import evaluate
    from slotlight_training.loop.train import train
else:
    _HOMES = {"read_data": "data.loading", "evaluate": "evaluation.evaluate", "train": "loop.train"}

    def __getattr__(name: str) -> object:
        # Imported on first use: every start of `slotlight` imports this package, and only `train` needs torch.
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        with needs_extra("train"):
            return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


__all__ = ["Dataset", "Example", "Span", "evaluate", "read_data", "train"]
