"""The joint model's encoders. `for_queries` leaves out what only the paper's heads and the plain ones need."""

from typing import Any

import torch
from torch import Tensor, nn

from slotlight.text.features import WORD_COLUMN
from slotlight_training.models.lookup import Lookup
from slotlight_training.models.operators import take
from slotlight_training.models.scores import Encoded, Inputs, max_over_words, mean_over_words

# Of a transformer's layers, the lowest are left as they are, which saves their backward pass.
FROZEN_SHARE = 0.34
# Where the processor has bfloat16, batches go through a transformer in it, in under half the time.
HAS_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))


class LstmEncoder(nn.Module):
    def __init__(
        self, *, num_ids: int, width: int, hidden: int, dropout: float, pretrained_width: int, for_queries: bool
    ) -> None:
        super().__init__()
        self.summary_width = 2 * hidden
        self.width = self.summary_width if for_queries else width
        self.lookup = Lookup(size=num_ids, width=width, pretrained_width=pretrained_width)
        self.norm = nn.LayerNorm(width)
        # Two one-way layers, as a two-way one would need packed batches, which take twice as long.
        self.ahead, self.back = (nn.LSTM(width, hidden, batch_first=True) for _ in range(2))
        self.narrow = nn.Identity() if for_queries else nn.Linear(2 * hidden, width)
        self.dropout = nn.Dropout(dropout)

    def forward(self, inputs: Inputs) -> Encoded:
        """The summary is the highest of the states."""
        vectors = self.dropout(self.norm(self.lookup(inputs.words)))
        if torch.onnx.is_in_onnx_export():
            states = _lstm_node(self.ahead, self.back, vectors)
        else:
            lengths = vectors.size(1) if inputs.mask is None else inputs.mask.sum(1, keepdim=True)
            mirror = ((lengths - 1 - inputs.positions.long()) % vectors.size(1))[..., None]  # padding stays at the end
            backward = self.back(vectors.take_along_dim(mirror, 1))[0].take_along_dim(mirror, 1)
            states = torch.cat([self.ahead(vectors)[0], backward], -1)
        dropped = self.dropout(states)
        return Encoded(self.narrow(dropped), dropped, self.dropout(max_over_words(states, inputs.mask)))


def _lstm_node(ahead: nn.LSTM, back: nn.LSTM, vectors: Tensor) -> Tensor:
    """ONNX's own LSTM operator on [1, T, D]. Left to itself, the exporter fixes the length at the example's."""

    def both_ways(name: str) -> Tensor:
        weights = torch.stack([getattr(lstm, f"{name}_l0") for lstm in (ahead, back)])
        entry, forget, cell, output = weights.chunk(4, 1)
        return torch.cat([entry, output, forget, cell], 1)  # ONNX orders the gates differently

    width = ahead.hidden_size
    biases = torch.cat([both_ways("bias_ih"), both_ways("bias_hh")], 1)
    operands = (vectors.view(-1, 1, ahead.input_size), both_ways("weight_ih"), both_ways("weight_hh"), biases)
    attributes: dict[str, Any] = {"hidden_size": width, "direction": "bidirectional"}
    states = torch.onnx.ops.symbolic(
        "LSTM", operands, attributes, dtype=vectors.dtype, shape=(vectors.size(1), 2, 1, width)
    )
    return states.view(1, -1, 2 * width)


class TransformerEncoder(nn.Module):
    """A Hugging Face encoder. A word is its first piece, plus its spelling and lexicon features."""

    def __init__(self, transformer: Any, *, num_features: int, width: int, for_queries: bool) -> None:
        super().__init__()
        self.width, self.for_queries = width, for_queries
        self.transformer = transformer
        # Tuning the few pieces in the data would part them from their unseen neighbours.
        transformer.embeddings.requires_grad_(False)
        layers = next(module for module in transformer.modules() if isinstance(module, nn.ModuleList))
        layers[: int(FROZEN_SHARE * len(layers))].requires_grad_(False)
        self.padding = transformer.config.pad_token_id or 0
        self.summary_width = transformer.config.hidden_size
        self.narrow = nn.Linear(self.summary_width, width)
        self.lookup = Lookup(size=num_features, width=width)
        self.norm = nn.LayerNorm(width)
        self.dropout = nn.Dropout(0.1)

    def forward(self, inputs: Inputs) -> Encoded:
        states, summary = self.read(inputs)
        dropped = self.dropout(states)
        words = self.narrow(dropped) + self.lookup(inputs.words[..., WORD_COLUMN:])
        return Encoded(self.norm(words), dropped, self.dropout(summary))

    def read(self, inputs: Inputs) -> tuple[Tensor, Tensor]:
        """The words' states [B, T, S], and their mean [B, S]; or, unless it is for queries, that of every piece."""
        assert inputs.pieces is not None and inputs.starts is not None
        present = None if inputs.mask is None else inputs.pieces >= 0
        if present is None:
            pieces = self.transformer(input_ids=inputs.pieces).last_hidden_state
            states = take(pieces, 1, inputs.starts[0])
        else:
            ids = inputs.pieces.masked_fill(~present, self.padding)
            with torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
                pieces = self.transformer(input_ids=ids, attention_mask=present).last_hidden_state.float()
            states = pieces[torch.arange(len(pieces))[:, None], inputs.starts]
        return states, mean_over_words(states, inputs.mask) if self.for_queries else mean_over_words(pieces, present)
