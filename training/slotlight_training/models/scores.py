"""What every model takes and gives."""

import math
from dataclasses import dataclass

from torch import Tensor
from torch.nn.functional import pad


@dataclass(frozen=True)
class Inputs:
    """`Featuriser.inputs`, batched. `mask` is None for a single sentence, as in the exported graph."""

    words: Tensor  # [B, T, ROW_WIDTH]
    positions: Tensor  # [1, T], counting from 0
    pieces: Tensor | None = None  # [B, L], padded with -1
    starts: Tensor | None = None  # [B, T]
    mask: Tensor | None = None  # [B, T], False for padding


@dataclass(frozen=True)
class IntentScores:
    logits: Tensor  # [B, I]
    presence: Tensor  # [B, I], one binary logit per intent
    attention: Tensor | None = None  # [B, I, T], after its softmax

    def rival_logits(self) -> Tensor:
        """The logits [B, max(I, 2)]. A lone intent has no rival, so its binary logit is set against a zero."""
        return self.logits if self.logits.size(1) > 1 else pad(self.presence, (0, 1))


@dataclass(frozen=True)
class SlotScores:
    emissions: Tensor  # [B, T, K]
    presence: Tensor | None = None  # [B, T, N], one binary logit per slot type and word
    attention: Tensor | None = None  # [B, N, T, T], after its softmax


@dataclass(frozen=True)
class Scores:
    """A model leaves out the half that its data has no labels for."""

    summary: Tensor | None  # [B, D]
    intents: IntentScores | None
    slots: SlotScores | None


def max_over_words(vectors: Tensor, mask: Tensor | None) -> Tensor:
    """[B, T, D] to [B, D]."""
    return (vectors if mask is None else vectors.masked_fill(~mask[..., None], -math.inf)).amax(1)
