"""A trained model with its calibration: what the exported graph computes."""

import copy

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray
from torch import Tensor, nn

from slotlight import graph
from slotlight_training.config import Config
from slotlight_training.models.build import Model
from slotlight_training.models.recurrent import word_by_word
from slotlight_training.models.scores import Inputs, Scores


class Calibration(Struct, frozen=True):
    intent_temperature: float = 1.0
    slot_temperature: float = 1.0
    threshold: float = 0.0


class FinishedModel(nn.Module):
    def __init__(self, model: Model, config: Config, calibration: Calibration) -> None:
        super().__init__()
        self.model, self.calibration = model, calibration
        self.is_word_by_word = config.model == "rnn"

    def transitions(self) -> NDArray[np.float32]:
        return self.model.crf.table() / np.float32(self.calibration.slot_temperature)

    def folded(self) -> "FinishedModel":
        """A copy that gives the same outputs in fewer steps, for export."""
        twin = copy.deepcopy(self)
        twin.model.fold(1 / self.calibration.slot_temperature)
        twin.calibration = replace(self.calibration, slot_temperature=1.0)
        return twin

    def scores(self, inputs: Inputs) -> Scores:
        scores: Scores = self.model(inputs)
        if scores.intents is not None:
            scores.intents = scores.intents / self.calibration.intent_temperature
        if scores.emissions is not None:
            emissions = scores.emissions / self.calibration.slot_temperature
            scores.emissions = word_by_word(emissions) if self.is_word_by_word else emissions
        return scores

    def forward(
        self, words: Tensor, places: Tensor, pieces: Tensor | None = None, starts: Tensor | None = None
    ) -> dict[str, Tensor]:
        """One sentence's inputs to the outputs of slotlight.graph."""
        scores = self.scores(Inputs(words, places, pieces, starts))
        outputs = {
            graph.EMISSIONS: scores.emissions,
            graph.INTENT_ATTENTION: scores.intent_attention,
            graph.SLOT_ATTENTION: scores.slot_attention,
        }
        if scores.intents is not None:
            probabilities = scores.rival_logits().softmax(-1)[:, : scores.intents.size(1)]
            outputs |= {graph.INTENTS: probabilities, graph.SCOPE: self.model.scope(scores.summary, probabilities)}
        return {name: output for name, output in outputs.items() if output is not None}
