"""The RNN tagger and both recurrent CRFs (Yao et al. 2014).

    s(t) = sigmoid(U w(t) + W s(t-1) + F f(t))      Eq. 1
    z(t) = V s(t) + G f(t)                          Eq. 2

w(t) holds the sparse features of each word in the window, by position; U is stored as a lookup and a linear map.
f(t) holds the window's pretrained vectors, of which G reads the middle one. Model 2 adds the label at t-1 to Eq. 1.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch._higher_order_ops.scan import scan  # the public while_loop makes a graph nearly half as slow again
from torch.nn.functional import embedding, linear, one_hot, pad

from slotlight.bundle.labels import Labels
from slotlight.text.features import PIECE_COLUMNS, WORD_COLUMN
from slotlight_training.config import Config
from slotlight_training.models.crf import Crf
from slotlight_training.models.guard import Guard
from slotlight_training.models.lookup import Lookup
from slotlight_training.models.operators import take
from slotlight_training.models.plain_heads import PlainIntentHead
from slotlight_training.models.scope import Scope
from slotlight_training.models.scores import Encoded, Inputs, Scores, SlotScores, max_over_words
from slotlight_training.models.shape import Shape

WIDTH = 64  # of a word
DENSE_WIDTH = 32  # of that, its pretrained vector, if it has one
AT_REST = 0.5  # sigmoid(0), which is also the state before the first word
MEMORY = 0.7


class FromState(nn.Module):
    """A linear map of a sigmoid layer's state. The weights are stored for the state centred and with the
    sigmoid's slope of 1/4 undone: stored as they are, they train too slowly to learn any memory."""

    def __init__(self, start: Tensor) -> None:
        super().__init__()
        self.stored = nn.Parameter(start)
        self.offset = nn.Parameter(torch.zeros(len(start)))

    def weight_and_bias(self) -> tuple[Tensor, Tensor]:
        weight = 4 * self.stored
        return weight, self.offset - AT_REST * weight.sum(1)


class RecurrentModel(nn.Module):
    def __init__(self, config: Config, labels: Labels, shape: Shape, *, hidden: int) -> None:
        super().__init__()
        pretrained_width, num_ids = shape.pretrained_width, shape.num_features + shape.num_pieces
        tags = len(labels.tags)
        self.has_slots = bool(labels.slots)
        self.sparse = Lookup(size=shape.num_features, width=WIDTH - (DENSE_WIDTH if pretrained_width else 0))
        self.dense = self.dense_to_tags = None
        if pretrained_width:
            self.dense = Lookup(size=num_ids, width=DENSE_WIDTH, pretrained_width=pretrained_width, learned=False)
            self.dense_to_tags = nn.Linear(DENSE_WIDTH, tags, bias=False)  # G
        self.window, self.tag_scale = config.window, 1.0
        self.window_to_hidden = nn.Linear((2 * config.window + 1) * WIDTH, hidden)  # U and F
        self.recur = FromState(MEMORY * torch.eye(hidden))  # W
        self.hidden_to_tags = FromState(0.05 * torch.randn(tags, hidden))  # V
        self.label_to_hidden = nn.Parameter(torch.zeros(tags, hidden)) if config.model == "rcrf2" else None
        self.crf = Crf(num_tags=tags, eta=config.eta)
        self.scope = Scope(summary_width=hidden, num_intents=len(labels.intents), prototypes=shape.prototypes)
        self.guard = Guard(width=hidden + WIDTH, summary_width=hidden) if shape.has_guard else None
        self.implied = nn.Linear(hidden, len(labels.implied)) if labels.implied else None
        self.intent_head = None
        if labels.intents:
            self.pool = nn.Linear(hidden + WIDTH, hidden)
            self.intent_head = PlainIntentHead(summary_width=hidden, num_intents=len(labels.intents))
        self.dropout = nn.Dropout(config.dropout)

    def forward(self, inputs: Inputs) -> Scores:
        words = self.dropout(self._look_up(inputs.words))
        # Padding looks up to zeros, as the sentence's edges do.
        padded, span = pad(words, (0, 0, self.window, self.window)), 2 * self.window + 1
        around = inputs.positions.view(-1, 1) + torch.arange(span, dtype=inputs.positions.dtype, device=words.device)
        driven = self.window_to_hidden(take(padded, 1, around).view(len(words), -1, span * WIDTH))
        states = self._elman(driven) if self.label_to_hidden is None else self._fed_back(driven, words)
        if self.training:
            states = AT_REST + self.dropout(states - AT_REST)
        summary = intents = slots = guard = implied = None
        if self.has_slots:
            slots = SlotScores(self._emit(states, words, *(part * self.tag_scale for part in self._to_tags())))
        if self.intent_head is not None:
            both = torch.cat([states, words], -1)
            summary = max_over_words(self.pool(both), inputs.mask)
            encoded = Encoded(both, states, self.dropout(summary))
            intents, guard = self.intent_head(encoded, inputs), None if self.guard is None else self.guard(encoded)
            implied = None if self.implied is None else self.implied(encoded.summary)
        return Scores(summary, intents, slots, guard, implied)

    def _look_up(self, ids: Tensor) -> Tensor:
        """From ids [B, T, columns], each word's sparse features beside its pretrained vector [B, T, WIDTH]."""
        if self.dense is None:
            return self.sparse.forward(ids)
        return torch.cat([self.sparse(ids[..., WORD_COLUMN:]), self.dense(ids[..., PIECE_COLUMNS])], -1)

    @torch.no_grad()
    def fold(self, tag_scale: float) -> None:
        """Put both lookups in one table, and a factor on the emissions into their weights."""
        self.tag_scale = tag_scale
        if self.dense is not None:
            sparse, dense = self.sparse.folded(), self.dense.folded()
            self.sparse.table = nn.Parameter(torch.cat([pad(sparse, (0, 0, 0, len(dense) - len(sparse))), dense], 1))
            self.dense = None

    def _to_tags(self) -> tuple[Tensor, Tensor]:
        """V and G side by side [K, hidden + WIDTH], and the bias [K]."""
        weight, bias = self.hidden_to_tags.weight_and_bias()
        if self.dense_to_tags is not None:  # zeros for the sparse features cost less than cutting those off
            weight = torch.cat([weight, pad(self.dense_to_tags.weight, (WIDTH - DENSE_WIDTH, 0))], 1)
        return weight, bias

    def _emit(self, states: Tensor, words: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        """Eq. 2 as one product, from states [..., hidden] and words [..., WIDTH] to emissions [..., K]."""
        read = states if self.dense_to_tags is None else torch.cat([states, words], -1)
        return linear(read, weight, bias)

    def _elman(self, driven: Tensor) -> Tensor:
        """Eq. 1, from U w(t) + F f(t) to the states, both [B, T, hidden]."""
        weight, bias = self.recur.weight_and_bias()
        hidden = len(bias)
        start = driven.new_full((len(driven), hidden), AT_REST)
        if torch.onnx.is_in_onnx_export():
            # The operator's own input map is left as the identity: unlike a product outside it, it has no int8 form.
            weights = (torch.eye(hidden)[None], weight[None], pad(bias, (hidden, 0))[None])
            operands = (driven.view(-1, 1, hidden), *weights, None, start[None])
            attributes: dict[str, Any] = {"hidden_size": hidden, "activations": ["Sigmoid"]}
            shape = (driven.size(1), 1, 1, hidden)
            states_by_step = torch.onnx.ops.symbolic("RNN", operands, attributes, dtype=driven.dtype, shape=shape)
            return states_by_step.view(1, -1, hidden)
        states = [start]
        for drive in driven.unbind(1):
            states.append((drive + linear(states[-1], weight, bias)).sigmoid())
        return torch.stack(states[1:], 1)

    def _fed_back(self, driven: Tensor, words: Tensor) -> Tensor:
        """Eq. 1 for Model 2, from driven [B, T, hidden] and words [B, T, WIDTH] to the states [B, T, hidden].

        The fed-back label is the best one given the words so far: the arg max of Eq. 7.
        """
        assert self.label_to_hidden is not None
        label_to_hidden, (batch, _, hidden) = self.label_to_hidden, driven.shape
        tags = len(label_to_hidden)
        weights = self.crf.weights()[:, :tags].detach()
        recur, to_tags = self.recur.weight_and_bias(), self._to_tags()

        def step(carry: list[Tensor], word: list[Tensor]) -> tuple[list[Tensor], Tensor]:
            state, label, forward = carry
            state = (word[0] + linear(state, *recur) + label).sigmoid()
            emitted = self._emit(state, word[1], *to_tags).detach()
            scores = self.crf.advance(forward, weights, emitted)
            label = embedding(scores.argmax(-1), label_to_hidden)
            return [state, label, pad(scores.softmax(-1), (0, 1))], state.clone()

        at_edge = one_hot(torch.full((batch,), tags, device=driven.device), tags + 1).float()
        carry = [driven.new_full((batch, hidden), AT_REST), driven.new_zeros(batch, hidden), at_edge]
        if torch.onnx.is_in_onnx_export():
            scanned: Tensor = scan(step, carry, [driven.transpose(0, 1), words.transpose(0, 1)])[1]
            return scanned.transpose(0, 1)
        states = []
        for word in zip(driven.unbind(1), words.unbind(1), strict=True):
            carry, state = step(carry, list(word))
            states.append(state)
        return torch.stack(states, 1)


def word_by_word(emissions: Tensor) -> Tensor:
    """Rewrite the RNN's scores [B, T, K] so that the decoder, with no transitions, gives each word its best tag.

    A stray I- opens a span: where the previous word's best tag is of another label, B- takes the higher of the
    pair's two scores.
    """
    begin, inside = emissions[..., 1::2], emissions[..., 2::2]
    label_before = pad((emissions.argmax(-1)[:, :-1] + 1) // 2, (1, 0))
    stray = label_before[..., None] != torch.arange(1, begin.size(-1) + 1, device=emissions.device)
    pairs = [torch.where(stray, begin.maximum(inside), begin), torch.where(stray, begin.minimum(inside), inside)]
    return torch.cat([emissions[..., :1], torch.stack(pairs, -1).flatten(2)], -1)
