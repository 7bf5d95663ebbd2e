"""The linear-chain CRF that every model shares (Yao et al. 2014, Eq. 6 to 8). Decoding is slotlight.decoder's."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn


class Crf(nn.Module):
    """Transitions run from row to column, and index K is the sentence's edge. Illegal BIO moves are barred."""

    legal: Tensor

    def __init__(self, *, num_tags: int, eta: float = 1.0) -> None:
        super().__init__()
        self.eta = eta
        self.transitions = nn.Parameter(torch.zeros(num_tags + 1, num_tags + 1))
        tag = torch.arange(num_tags + 1)
        before = tag[:, None]
        is_open = (tag == 0) | (tag % 2 == 1)  # the edge's index is odd, as a B- tag's is
        self.register_buffer("legal", is_open | (before == tag) | (before == tag - 1), persistent=False)

    def table(self) -> NDArray[np.float32]:
        """The transition scores as the decoder takes them."""
        return (self.eta * self.transitions).detach().cpu().numpy()

    def weights(self) -> Tensor:
        """The exponentials of the transitions [K + 1, K + 1], with 0 for an illegal move."""
        return (self.eta * self.transitions).exp() * self.legal

    @staticmethod
    def advance(before: Tensor, weights: Tensor, emitted: Tensor) -> Tensor:
        """One step of Eq. 7, from the previous word's normalised forward scores. Gives log scores [B, K]."""
        return (before @ weights).clamp(min=1e-35).log() + emitted

    def loss(self, emissions: Tensor, tags: Tensor, mask: Tensor) -> Tensor:
        """The negative log-likelihood [B] of tags [B, T] under emissions [B, T, K]."""
        edge = emissions.size(-1)
        framed = nn.functional.pad(tags.masked_fill(~mask, edge), (1, 1), value=edge)
        moves = self.transitions[framed[:, :-1], framed[:, 1:]] * nn.functional.pad(mask, (1, 0), value=True)
        gold = self.eta * moves.sum(1) + (emissions.gather(2, tags[..., None])[..., 0] * mask).sum(1)

        weights = self.weights()
        before, step = emissions.new_ones(len(emissions), 1), weights[edge:, :edge]
        inner = weights[:edge, :edge]
        forward, totals = [], []
        for emitted in emissions.unbind(1):
            scores = self.advance(before, step, emitted)
            total = scores.logsumexp(-1, keepdim=True)
            before, step = (scores - total).exp(), inner
            forward.append(before)
            totals.append(total)
        last = torch.stack(forward, 1)[torch.arange(len(mask)), mask.sum(1) - 1]
        log_partition: Tensor = (torch.cat(totals, 1) * mask).sum(1) + (last @ weights[:edge, edge]).log()
        return log_partition - gold
