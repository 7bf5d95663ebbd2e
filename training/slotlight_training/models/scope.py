"""How near an utterance is to each intent's training examples."""

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize, one_hot

ROUNDS = 8  # of k-means
SPREAD_POWER = 2


class Scope(nn.Module):
    """For each intent, the cosine to the nearest of a few prototypes, each the mean of a cluster of its examples."""

    centre: Tensor
    directions: Tensor

    def __init__(self, *, summary_width: int, num_intents: int, prototypes: int) -> None:
        super().__init__()
        self.num_intents, self.prototypes = num_intents, prototypes
        self.register_buffer("centre", torch.zeros(summary_width))
        self.register_buffer("directions", torch.zeros(summary_width, prototypes * num_intents))

    def fit(self, summaries: Tensor, intents: Tensor) -> None:
        """From summaries [n, D], in random order, and their intents [n].

        Negative intents mark nonsense. It has a say in the centre, or a lone intent would have no direction.
        """
        groups = [summaries[intents == intent] for intent in range(self.num_intents)]
        self.centre = torch.stack([group.mean(0) for group in (*groups, summaries[intents < 0])]).mean(0)
        clusters = [self._clusters(normalize(group - self.centre)) for group in groups]
        # An intent whose examples are scattered, such as small talk, may be met from further away.
        typical = torch.stack(
            [(normalize(g - self.centre) @ c.T).amax(1).mean() for g, c in zip(groups, clusters, strict=True)]
        )
        gain = (typical.median() / typical.clamp(min=0.3)) ** SPREAD_POWER
        self.directions = (torch.stack(clusters, 1) * gain[:, None]).flatten(0, 1).T.contiguous()

    def _clusters(self, vectors: Tensor) -> Tensor:
        """From unit vectors [n, D] to unit means [prototypes, D]."""
        means = vectors[torch.linspace(0, len(vectors) - 1, self.prototypes).long()]
        for _ in range(ROUNDS):
            members = one_hot((vectors @ means.T).argmax(1), self.prototypes).float()
            means = normalize(members.T @ vectors + 1e-3 * means)
        return means

    def forward(self, summary: Tensor) -> Tensor:
        """Map summaries [B, D] to [B, I], from 0 to about 1."""
        centred = summary - self.centre
        length: Tensor = torch.linalg.vector_norm(centred, dim=-1, keepdim=True)
        return (centred @ self.directions).view(-1, self.prototypes, self.num_intents).amax(1).relu() / length
