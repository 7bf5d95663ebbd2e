"""Linear heads, with no attention."""

from torch import nn

from slotlight_training.models.scores import Encoded, Inputs, IntentScores, SlotScores


class PlainIntentHead(nn.Module):
    """One linear map, whose logits also serve as the binary ones."""

    def __init__(self, *, summary_width: int, num_intents: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(summary_width)
        self.classify = nn.Linear(summary_width, num_intents)

    def forward(self, encoded: Encoded, inputs: Inputs) -> IntentScores:
        logits = self.classify(self.norm(encoded.summary))
        return IntentScores(logits, logits)


class PlainSlotHead(nn.Module):
    def __init__(self, *, width: int, num_tags: int) -> None:
        super().__init__()
        self.classify = nn.Linear(width, num_tags)

    def forward(self, encoded: Encoded, inputs: Inputs, intents: IntentScores | None) -> SlotScores:
        return SlotScores(self.classify(encoded.words))
