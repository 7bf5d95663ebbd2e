"""Heads with one query per class, whose attention carries the answer.

    alpha_i = softmax over t of (q_i . h_t)          an intent's explanation
    logit_i = sum_t alpha_i,t (w_i . h_t + b_i)      and nothing else

Slot types share one word-by-word attention A. Each type s has a key and a value for each word, both single numbers:

    alpha_s = each row of A times exp(k_s), normalised      made only for the rows that a reply shows
    g_s     = A (exp(k_s) v_s) / A exp(k_s)                 two products for all types together
"""

import torch
from torch import Tensor, nn

from slotlight.bundle.labels import Labels
from slotlight_training.models.operators import REACH, offsets_of, take
from slotlight_training.models.scores import Encoded, Inputs, IntentScores, SlotScores

MATCH_WIDTH = 32  # of the shared attention's queries and keys
UNSEEN_WITH_INTENT = -3.0  # where a tag's score starts, under an intent that never has its slot


def _over_words(scores: Tensor, mask: Tensor | None, axis: int) -> Tensor:
    """The softmax of scores [B, ., .] along their axis of words, with no weight on padding."""
    return (scores if mask is None else scores + (~mask * -1e4).unsqueeze(3 - axis)).softmax(axis)


class QueryIntentHead(nn.Module):
    def __init__(self, *, state_width: int, num_intents: int) -> None:
        super().__init__()
        # The queries, then the weights of the evidence. At zero, this is a linear classifier on the mean vector.
        self.project = nn.Linear(state_width, 2 * num_intents)
        nn.init.zeros_(self.project.weight[:num_intents])

    def weigh(self, encoded: Encoded, inputs: Inputs) -> tuple[Tensor, Tensor]:
        """Each intent's attention, and each word's evidence for it, both [B, I, T]."""
        fit, evidence = self.project(encoded.states).mT.chunk(2, 1)
        return _over_words(fit, inputs.mask, 2), evidence

    def forward(self, encoded: Encoded, inputs: Inputs) -> IntentScores:
        attention, evidence = self.weigh(encoded, inputs)
        logits = (attention * evidence).sum(-1)
        return IntentScores(logits, logits if logits.size(1) == 1 else None, attention)


class QuerySlotHead(nn.Module):
    def __init__(self, labels: Labels, *, width: int) -> None:
        super().__init__()
        types, tags = len(labels.slot_types), len(labels.tags)
        self.widths = (MATCH_WIDTH, MATCH_WIDTH, types, types, tags)
        self.project = nn.Linear(width, sum(self.widths))
        # The words that decide a slot are mostly its neighbours, and nothing else tells attention which those are.
        self.offset_bias = nn.Parameter(-0.5 * torch.arange(-REACH, REACH + 1).abs())
        # Each type's evidence starts as a vote for its own tags.
        self.to_tags = nn.Linear(types, tags, bias=False)
        self.intent_bias = nn.Parameter(torch.zeros(len(labels.intents), tags))
        with torch.no_grad():
            self.to_tags.weight.zero_()[range(1, tags), torch.tensor(labels.type_of_label).repeat_interleave(2)] = 1
            self.project.bias[2 * MATCH_WIDTH + types : -tags] = -2

    @torch.no_grad()
    def start_from(self, seen: Tensor) -> None:
        """Favour the slot labels that each intent has in the data, which `seen` [I, labels] marks."""
        self.intent_bias[:, 1:] = (~seen).repeat_interleave(2, 1) * UNSEEN_WITH_INTENT

    @torch.no_grad()
    def scale_emissions(self, factor: float) -> None:
        tags = self.widths[-1]
        for weight in (self.project.weight[-tags:], self.project.bias[-tags:], self.to_tags.weight, self.intent_bias):
            weight.mul_(factor)

    def forward(self, encoded: Encoded, inputs: Inputs, intents: IntentScores | None) -> SlotScores:
        query, key, type_key, value, own = self.project(encoded.words).split(self.widths, -1)
        shared = _over_words(query @ key.mT + take(self.offset_bias, 0, offsets_of(inputs.positions)), inputs.mask, 2)
        weights = _over_words(type_key, inputs.mask, 1) + 1e-12
        evidence = (shared @ (weights * value)) / (shared @ weights)
        emissions = own + self.to_tags(evidence)
        if intents is not None:
            emissions = emissions + intents.logits.detach()[:, None].softmax(-1) @ self.intent_bias
        return SlotScores(emissions, evidence, word_attention=shared, type_weights=weights)
