"""What every model takes and gives."""

import math
from dataclasses import dataclass

from torch import Tensor
from torch.nn.functional import pad


@dataclass(frozen=True)
class Inputs:
    """`Featuriser.inputs`, batched. `mask` is None for a single sentence, as in the exported graph."""

    words: Tensor  # [B, T, columns]
    positions: Tensor  # [1, T], counting from 0
    pieces: Tensor | None = None  # [B, L], padded with -1
    starts: Tensor | None = None  # [B, T]
    mask: Tensor | None = None  # [B, T], False for padding


@dataclass(frozen=True)
class Encoded:
    words: Tensor  # [B, T, D], with each word's spelling and lexicon features in them
    states: Tensor  # [B, T, S], the encoder's own
    summary: Tensor  # [B, S]


@dataclass(frozen=True)
class IntentScores:
    logits: Tensor  # [B, I]
    presence: Tensor | None = None  # [B, I], one binary logit per intent
    attention: Tensor | None = None  # [B, I, T], after its softmax

    def rival_logits(self) -> Tensor:
        """The logits [B, max(I, 2)]. A lone intent has no rival, so its binary logit is set against a zero."""
        return self.logits if self.presence is None or self.logits.size(1) > 1 else pad(self.presence, (0, 1))


@dataclass(frozen=True)
class SlotScores:
    emissions: Tensor  # [B, T, K]
    presence: Tensor | None = None  # [B, T, N], one binary logit per slot type and word
    attention: Tensor | None = None  # [B, N, T, T], after its softmax; or else its two factors:
    word_attention: Tensor | None = None  # [B, T, T]
    type_weights: Tensor | None = None  # [B, T, N]

    def attention_of(self, rows: list[int], types: list[int]) -> Tensor:
        """The attention [n, T, T] of those slot types in those rows of the batch."""
        if self.attention is not None:
            return self.attention[rows, types]
        assert self.word_attention is not None and self.type_weights is not None
        weighted = self.word_attention[rows] * self.type_weights[rows, :, types][:, None]
        return weighted / weighted.sum(-1, keepdim=True)


@dataclass(frozen=True)
class GuardScores:
    marks: Tensor  # [B, T, marks], logits
    background: Tensor  # [B, 1], the logit of "none of the intents"


@dataclass(frozen=True)
class Scores:
    """A model leaves out the half that its data has no labels for."""

    summary: Tensor | None  # [B, D]
    intents: IntentScores | None
    slots: SlotScores | None
    guard: GuardScores | None
    implied: Tensor | None  # [B, implied values], one binary logit each


def max_over_words(vectors: Tensor, mask: Tensor | None) -> Tensor:
    """[B, T, D] to [B, D]."""
    return (vectors if mask is None else vectors.masked_fill(~mask[..., None], -math.inf)).amax(1)


def mean_over_words(vectors: Tensor, mask: Tensor | None) -> Tensor:
    """[B, T, D] to [B, D]."""
    return vectors.mean(1) if mask is None else (vectors * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
