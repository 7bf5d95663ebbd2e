"""A model that is trained only to be measured: it is not stored or exported, and its attention is not taught."""

import tempfile
from pathlib import Path

import torch
from rich.console import Console

from slotlight import Parser
from slotlight.network.graph import Outputs, feed
from slotlight.text.features import Ids
from slotlight.text.words import find_words
from slotlight_training.config import Config
from slotlight_training.data.dataset import Dataset
from slotlight_training.loop.prepare import prepare
from slotlight_training.loop.trainer import Trainer
from slotlight_training.run import CHECKPOINT, Run, bundle_of, featuriser_of

# A transformer learns nearly all in the first quarter of its epochs, if it has seen this many examples by then.
SHORTER_BY, LEAST_SEEN = 4, 2400


class _TorchGraph:
    def __init__(self, run: Run) -> None:
        self._model = run.finished().cpu().eval()
        featuriser = featuriser_of(run.record)
        self.outputs = list(self._answer(featuriser.inputs(featuriser.rows(find_words("a")))))

    def run(self, names: list[str], inputs: dict[str, Ids]) -> Outputs:
        outputs = self._answer(inputs)
        return {name: outputs[name][0].numpy() for name in names}

    @torch.inference_mode()
    def _answer(self, inputs: dict[str, Ids]) -> dict[str, torch.Tensor]:
        return self._model.forward(**{name: torch.from_numpy(ids) for name, ids in feed(inputs).items()})


def parser_of(run: Run) -> Parser:
    """A parser that runs the torch model in place of a graph."""
    return Parser(bundle_of(run, b""), "model", stand_in=_TorchGraph(run))


def brief_epochs(epochs: int, examples: int) -> int:
    return min(epochs, max(3, epochs // SHORTER_BY, round(LEAST_SEEN / examples)))


def fit_parser(data: Dataset, config: Config) -> Parser:
    prepared = prepare(data, None, config)
    trainer = Trainer(prepared, teach_attention=False)
    if prepared.run.record.config.has_transformer and not config.epochs:
        trainer.epochs = brief_epochs(trainer.epochs, len(prepared.examples))
    with tempfile.TemporaryDirectory() as folder:
        trainer.fit(Path(folder, CHECKPOINT), Console(quiet=True))
    return parser_of(prepared.run)
