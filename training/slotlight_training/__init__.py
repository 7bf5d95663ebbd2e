"""Reading data, training a model and scoring it."""

from importlib import import_module
from typing import TYPE_CHECKING

from slotlight.errors import needs_extra
from slotlight_training.data.dataset import Dataset, Example, Span

if TYPE_CHECKING:
    from slotlight_training.data.loading import read_data
    from slotlight_training.evaluation.evaluate import evaluate
    from slotlight_training.evaluation.folds import cross_validate
    from slotlight_training.loop.train import train
    from slotlight_training.suspects.search import find_suspects
else:
    _HOMES = {
        "read_data": "data.loading",
        "find_suspects": "suspects.search",
        "evaluate": "evaluation.evaluate",
        "cross_validate": "evaluation.folds",
        "train": "loop.train",
    }

    def __getattr__(name: str) -> object:
        # Imported on first use: every start of `slotlight` imports this package, and only some need torch.
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        with needs_extra("train"):
            return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


__all__ = ["Dataset", "Example", "Span", "cross_validate", "evaluate", "find_suspects", "read_data", "train"]
