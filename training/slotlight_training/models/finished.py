"""A trained model with its calibration: what the exported graph computes."""

import copy

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray
from torch import Tensor, nn

from slotlight.network import graph
from slotlight_training.config import Config
from slotlight_training.models.build import Model
from slotlight_training.models.recurrent import word_by_word
from slotlight_training.models.scores import Inputs, Scores

LOGITS = "logits"  # [B, max(I, 2)]
BACKGROUND_SHARPNESS = 0.25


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

    def folded(self) -> FinishedModel:
        """A copy that gives the same outputs in fewer steps, for export."""
        twin = copy.deepcopy(self)
        twin.model.fold(1 / self.calibration.slot_temperature)
        twin.calibration = replace(self.calibration, slot_temperature=1.0)
        return twin

    def answers(self, inputs: Inputs) -> dict[str, Tensor]:
        """The outputs of slotlight.network.graph for a batch, and the intents' logits."""
        scores: Scores = self.model(inputs)
        outputs: dict[str, Tensor | None] = {}
        if (slots := scores.slots) is not None:
            emissions = slots.emissions / self.calibration.slot_temperature
            outputs[graph.EMISSIONS] = word_by_word(emissions) if self.is_word_by_word else emissions
            outputs[graph.SLOT_ATTENTION] = slots.attention
            outputs[graph.WORD_ATTENTION], outputs[graph.TYPE_WEIGHTS] = slots.word_attention, slots.type_weights
        if (intents := scores.intents) is not None:
            logits = outputs[LOGITS] = intents.rival_logits() / self.calibration.intent_temperature
            outputs[graph.INTENTS] = logits.softmax(-1)[:, : intents.logits.size(1)]
            scope = self.model.scope(scores.summary)
            if (guard := scores.guard) is not None:
                outputs[graph.MARKS] = guard.marks.softmax(-1)
                # Each intent against the background, softened: a model is far too sure of which is which.
                scope = scope * ((intents.logits - guard.background) * BACKGROUND_SHARPNESS).sigmoid()
            outputs[graph.SCOPE] = scope
            outputs[graph.INTENT_ATTENTION] = intents.attention
        outputs[graph.IMPLIED] = scores.implied
        return {name: output for name, output in outputs.items() if output is not None}

    def forward(
        self, words: Tensor, positions: Tensor, pieces: Tensor | None = None, starts: Tensor | None = None
    ) -> dict[str, Tensor]:
        """One sentence's inputs, as `Inputs` has them, to the outputs of slotlight.network.graph."""
        outputs = self.answers(Inputs(words, positions, pieces, starts))
        return {name: output for name, output in outputs.items() if name != LOGITS}
