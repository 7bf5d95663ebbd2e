"""An encoder, the intent half, the slot half, the CRF and the guard. What the data has no labels for is left out."""

import torch
from torch import nn

from slotlight.bundle.labels import Labels
from slotlight_training.config import Config
from slotlight_training.models.crf import Crf
from slotlight_training.models.encoders import LstmEncoder, TransformerEncoder
from slotlight_training.models.guard import Guard
from slotlight_training.models.paper_heads import IntentHalf, SlotHalf
from slotlight_training.models.plain_heads import PlainIntentHead, PlainSlotHead
from slotlight_training.models.query_heads import QueryIntentHead, QuerySlotHead
from slotlight_training.models.scope import Scope
from slotlight_training.models.scores import Inputs, Scores
from slotlight_training.models.shape import Shape


class JointModel(nn.Module):
    def __init__(self, encoder: LstmEncoder | TransformerEncoder, config: Config, labels: Labels, shape: Shape) -> None:
        super().__init__()
        self.encoder = encoder
        self.crf = Crf(num_tags=len(labels.tags), eta=config.eta)
        summary_width, intents = encoder.summary_width, len(labels.intents)
        self.intent_head = _intent_head(config, summary_width, intents) if intents else None
        self.slot_head = _slot_head(config, encoder.width, labels) if labels.slots else None
        self.scope = Scope(summary_width=summary_width, num_intents=intents, prototypes=shape.prototypes)
        self.guard = Guard(width=encoder.width, summary_width=summary_width) if shape.has_guard else None
        self.implied = nn.Linear(summary_width, len(labels.implied)) if labels.implied else None

    @torch.no_grad()
    def fold(self, tag_scale: float) -> None:
        """Make one lookup table, and put a factor on the emissions into their weights."""
        self.encoder.lookup.fold()
        if isinstance(self.slot_head, QuerySlotHead):
            self.slot_head.scale_emissions(tag_scale)
        elif self.slot_head is not None:
            for weight in self.slot_head.classify.parameters():
                weight.mul_(tag_scale)

    def forward(self, inputs: Inputs) -> Scores:
        encoded = self.encoder(inputs)
        intents = None if self.intent_head is None else self.intent_head(encoded, inputs)
        slots = None if self.slot_head is None else self.slot_head(encoded, inputs, intents)
        guard = None if self.guard is None else self.guard(encoded)
        implied = None if self.implied is None else self.implied(encoded.summary)
        return Scores(encoded.summary, intents, slots, guard, implied)


def _intent_head(config: Config, summary_width: int, intents: int) -> QueryIntentHead | IntentHalf | PlainIntentHead:
    if config.heads == "query":
        return QueryIntentHead(state_width=summary_width, num_intents=intents)
    if config.heads == "plain":
        return PlainIntentHead(summary_width=summary_width, num_intents=intents)
    return IntentHalf(
        width=config.width, head_width=config.head_width, summary_width=summary_width, num_intents=intents
    )


def _slot_head(config: Config, width: int, labels: Labels) -> QuerySlotHead | SlotHalf | PlainSlotHead:
    if config.heads == "query":
        return QuerySlotHead(labels, width=width)
    if config.heads == "plain":
        return PlainSlotHead(width=width, num_tags=len(labels.tags))
    counts = {"num_intents": len(labels.intents), "num_types": len(labels.slot_types), "num_tags": len(labels.tags)}
    return SlotHalf(width=width, head_width=config.head_width, **counts)
