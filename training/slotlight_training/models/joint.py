"""An encoder, the intent half, the slot half and the CRF. A half that the data has no labels for is left out."""

import torch
from torch import nn

from slotlight.bundle.labels import Labels
from slotlight_training.config import Config
from slotlight_training.models.crf import Crf
from slotlight_training.models.encoders import LstmEncoder, TransformerEncoder
from slotlight_training.models.heads import IntentHalf, PlainIntentHead, PlainSlotHead, SlotHalf
from slotlight_training.models.scope import Scope
from slotlight_training.models.scores import Inputs, Scores


class JointModel(nn.Module):
    def __init__(self, encoder: LstmEncoder | TransformerEncoder, config: Config, labels: Labels) -> None:
        super().__init__()
        self.encoder = encoder
        self.intent_head: IntentHalf | PlainIntentHead | None = None
        self.slot_head: SlotHalf | PlainSlotHead | None = None
        self.crf = Crf(num_tags=len(labels.tags), eta=config.eta)
        plain, intents = config.heads == "plain", len(labels.intents)
        widths = {"width": config.width, "head_width": config.head_width}
        if intents and plain:
            self.intent_head = PlainIntentHead(summary_width=encoder.summary_width, num_intents=intents)
        elif intents:
            self.intent_head = IntentHalf(**widths, summary_width=encoder.summary_width, num_intents=intents)
        self.scope = Scope(summary_width=encoder.summary_width, num_intents=intents)
        if labels.slots and plain:
            self.slot_head = PlainSlotHead(width=config.width, num_tags=len(labels.tags))
        elif labels.slots:
            types, tags = len(labels.slot_types), len(labels.tags)
            self.slot_head = SlotHalf(**widths, num_intents=intents, num_types=types, num_tags=tags)

    @torch.no_grad()
    def fold(self, tag_scale: float) -> None:
        """Make one lookup table, and put a factor on the emissions into their weights."""
        self.encoder.lookup.fold()
        if self.slot_head is not None:
            for weight in self.slot_head.classify.parameters():
                weight.mul_(tag_scale)

    def forward(self, inputs: Inputs) -> Scores:
        words, summary = self.encoder(inputs)
        intents = None if self.intent_head is None else self.intent_head(words, summary, inputs)
        return Scores(summary, intents, None if self.slot_head is None else self.slot_head(words, inputs, intents))
