"""The two halves of the explainable joint model (Gunaratna et al. 2023), as the paper has them.

Where the paper has two linear maps in a row they are one map here. Each class is one head of an attention.
"""

import torch
from torch import nn

from slotlight_training.models.operators import REACH, attend, offsets_of, take
from slotlight_training.models.scores import Encoded, Inputs, IntentScores, SlotScores


class IntentHalf(nn.Module):
    """Per intent: its own view of the words, attention over that view, and a binary logit (Eq. 1 and 2)."""

    def __init__(self, *, width: int, summary_width: int, head_width: int, num_intents: int) -> None:
        super().__init__()
        self.project = nn.Linear(width, 3 * num_intents * head_width)
        self.probe = nn.Linear(summary_width, num_intents * head_width)
        self.presence_weight = nn.Parameter(torch.randn(num_intents, head_width) / head_width**0.5)
        self.presence_bias = nn.Parameter(-torch.full((num_intents,), float(num_intents)).log())
        self.feed_back = nn.Linear(num_intents, summary_width, bias=False)
        nn.init.zeros_(self.feed_back.weight)
        self.norm = nn.LayerNorm(summary_width)
        self.classify = nn.Linear(summary_width, num_intents)

    def forward(self, encoded: Encoded, inputs: Inputs) -> IntentScores:
        words, summary = encoded.words, encoded.summary
        batch, (intents, head_width) = len(words), self.presence_weight.shape
        query, key, value = self.project(words).chunk(3, -1)
        # Each word's own value is added, or the view would not say which word it stands for.
        views = attend(query, key, value, heads=intents, mask=inputs.mask)[0] + value
        views = views.view(batch, -1, intents, head_width)
        fit = (views * self.probe(summary).view(batch, 1, intents, head_width)).sum(-1).mT
        attention = (fit if inputs.mask is None else fit + ~inputs.mask[:, None] * -1e4).softmax(-1)
        evidence = (views * self.presence_weight).sum(-1).mT
        presence = (attention * evidence).sum(-1) + self.presence_bias
        logits = self.classify(self.norm(summary + self.feed_back(presence.sigmoid())))
        return IntentScores(logits, presence, attention)


class SlotHalf(nn.Module):
    """Per slot type: a word-by-word attention and a binary logit per word (Eq. 3), which inform the tags."""

    def __init__(self, *, width: int, head_width: int, num_intents: int, num_types: int, num_tags: int) -> None:
        super().__init__()
        self.inner = (width // 4, width // 4, width)  # the query, key and value of the two shared attentions
        self.project_self = nn.Linear(width, sum(self.inner))
        self.project_intents = nn.Linear(num_intents, sum(self.inner), bias=False) if num_intents else None
        self.self_norm = nn.LayerNorm(width)
        # V_s W_s is a single number per word, so each type has a query, a key and one value.
        self.per_type_widths = (num_types * head_width, num_types * head_width, num_types)
        self.per_type = nn.Linear(width, sum(self.per_type_widths))
        self.presence_bias = nn.Parameter(torch.full((num_types,), -4.0))
        # The words that decide a slot are mostly its neighbours, and nothing else tells attention which those are.
        self.offset_bias = nn.Parameter(-0.5 * torch.arange(-REACH, REACH + 1).abs().repeat(num_types, 1))
        self.cross_query = nn.Linear(num_types, self.inner[0])
        self.project_cross = nn.Linear(width, sum(self.inner[1:]))
        self.cross_norm = nn.LayerNorm(width)
        self.classify = nn.Linear(width, num_tags)

    def forward(self, encoded: Encoded, inputs: Inputs, intents: IntentScores | None) -> SlotScores:
        words, mask = encoded.words, inputs.mask
        projected = self.project_self(words)
        if self.project_intents is not None and intents is not None:
            projected = projected + self.project_intents(intents.logits.softmax(-1))[:, None]
        mixed = self.self_norm(words + attend(*projected.split(self.inner, -1), heads=1, mask=mask)[0])

        bias = take(self.offset_bias.T, 0, offsets_of(inputs.positions)).permute(0, 3, 1, 2)
        query, key, value = self.per_type(mixed).split(self.per_type_widths, -1)
        evidence, attention = attend(query, key, value, heads=value.size(-1), mask=mask, bias=bias)
        presence = evidence + self.presence_bias

        key, value = self.project_cross(words).split(self.inner[1:], -1)
        crossed = attend(self.cross_query(presence.sigmoid()), key, value, heads=1, mask=mask)[0]
        return SlotScores(self.classify(self.cross_norm(words + crossed)), presence, attention)
