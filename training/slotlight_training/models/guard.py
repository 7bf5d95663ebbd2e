"""The head that says whether an utterance may be acted on as it stands."""

from torch import nn

from slotlight.speech.marks import Mark
from slotlight_training.models.scores import Encoded, GuardScores

HIDDEN = 64


class Guard(nn.Module):
    """A mark for each word, and a rival to every intent for sentences that are none of the model's business."""

    def __init__(self, *, width: int, summary_width: int) -> None:
        super().__init__()
        self.mark = nn.Sequential(nn.Linear(width, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, len(Mark)))
        self.background = nn.Linear(summary_width, 1)

    def forward(self, encoded: Encoded) -> GuardScores:
        return GuardScores(self.mark(encoded.words), self.background(encoded.summary))
