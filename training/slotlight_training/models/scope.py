"""How much an utterance is like those that the model was trained on."""

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize


class Scope(nn.Module):
    """For each intent, the cosine to its mean vector times the root of its probability.

    The cosine catches sentences about something else, and the probability catches gibberish, on which the model
    is trained to favour no intent.
    """

    centre: Tensor
    directions: Tensor

    def __init__(self, *, summary_width: int, num_intents: int) -> None:
        super().__init__()
        self.register_buffer("centre", torch.zeros(summary_width))
        self.register_buffer("directions", torch.zeros(summary_width, num_intents))

    def fit(self, summaries: Tensor, intents: Tensor) -> None:
        """From summaries [n, D] and their intents [n].

        Negative intents mark nonsense. It has a say in the centre, or a lone intent would have no direction.
        """
        means = torch.stack([summaries[intents == intent].mean(0) for intent in range(self.directions.size(1))])
        self.centre = torch.cat([means, summaries[intents < 0].mean(0, keepdim=True)]).mean(0)
        self.directions = normalize(means - self.centre).T.contiguous()

    def forward(self, summary: Tensor, probabilities: Tensor) -> Tensor:
        """Map summaries [B, D] and probabilities [B, I] to [B, I], from 0 to 1."""
        centred = summary - self.centre
        length: Tensor = torch.linalg.vector_norm(centred, dim=-1, keepdim=True)
        return (centred @ self.directions).relu() * probabilities.sqrt() / length
