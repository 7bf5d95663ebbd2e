"""What every model takes and gives."""

import math
from dataclasses import dataclass

from torch import Tensor
from torch.nn.functional import pad


@dataclass
class Inputs:
    """`Featuriser.inputs`, batched. `mask` is None for a single sentence, as in the exported graph."""

    words: Tensor  # [B, T, ROW_WIDTH]
    places: Tensor  # [1, T], counting from 0
    pieces: Tensor | None = None  # [B, L], padded with -1
    starts: Tensor | None = None  # [B, T]
    mask: Tensor | None = None  # [B, T], False for padding


@dataclass
class Scores:
    """Logits, and attention after its softmax. A model leaves out those that it has no use for."""

    summary: Tensor | None = None  # [B, D]
    intents: Tensor | None = None  # [B, I]
    intent_presence: Tensor | None = None  # [B, I], one binary logit per intent
    intent_attention: Tensor | None = None  # [B, I, T]
    emissions: Tensor | None = None  # [B, T, K]
    slot_presence: Tensor | None = None  # [B, T, N], one binary logit per slot type and word
    slot_attention: Tensor | None = None  # [B, N, T, T]

    def rival_logits(self) -> Tensor:
        """The intents' logits. A lone intent has no rival, so its binary logit is set against a zero."""
        assert self.intents is not None and self.intent_presence is not None
        return self.intents if self.intents.size(1) > 1 else pad(self.intent_presence, (0, 1))


def max_over_words(vectors: Tensor, mask: Tensor | None) -> Tensor:
    """[B, T, D] to [B, D]."""
    return (vectors if mask is None else vectors.masked_fill(~mask[..., None], -math.inf)).amax(1)
