"""From a word's row of ids to one vector."""

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding, embedding_bag


class Lookup(nn.Module):
    """The sum, over a row's ids, of a learned vector and a projected pretrained one. Either part may be absent.

    Projecting frozen vectors, instead of only tuning them, moves the words that training never saw as well.
    """

    pretrained: Tensor | None

    def __init__(self, *, size: int, width: int, pretrained_width: int = 0, learned: bool = True) -> None:
        super().__init__()
        self.table = nn.Parameter(torch.zeros(size, width)) if learned else None
        self.register_buffer("pretrained", torch.zeros(size, pretrained_width) if pretrained_width else None)
        self.projection = nn.Parameter(torch.zeros(pretrained_width, width)) if pretrained_width else None

    @torch.no_grad()
    def start_from(self, vectors: Tensor) -> None:
        """Give the last ids these vectors [n, pretrained_width], and project them on their principal components."""
        assert self.pretrained is not None and self.projection is not None
        vectors = vectors - vectors.mean(0)
        vectors *= 0.2 / vectors.std()
        self.pretrained[-len(vectors) :] = vectors
        components = torch.linalg.eigh(vectors.T @ vectors).eigenvectors.flip(1)[:, : self.projection.size(1)]
        self.projection[:, : components.size(1)] = components

    def folded(self) -> Tensor:
        """Both parts as one table [size, D]."""
        parts: list[Tensor] = [] if self.table is None else [self.table]
        if self.pretrained is not None and self.projection is not None:
            parts.append(self.pretrained @ self.projection)
        return sum(parts[1:], parts[0]).detach()

    def fold(self) -> None:
        self.table, self.pretrained, self.projection = nn.Parameter(self.folded()), None, None

    def forward(self, ids: Tensor) -> Tensor:
        """Map ids [B, T, columns] to [B, T, D]."""
        if torch.onnx.is_in_onnx_export():
            assert self.table is not None
            return embedding(ids, self.table).sum(2)
        bags, parts = ids.flatten(0, 1), []
        if self.table is not None:
            # Sparse, so that a step costs what the batch uses and not what the vocabulary holds.
            parts.append(embedding_bag(bags, self.table, mode="sum", sparse=True, padding_idx=0))
        if self.pretrained is not None and self.projection is not None:
            parts.append(embedding_bag(bags, self.pretrained, mode="sum") @ self.projection)
        return sum(parts[1:], parts[0]).view(*ids.shape[:2], -1)
