"""Which labels the rest of the data disagrees with. A trained model cannot tell, as it learns mistakes by heart."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import regex
from msgspec import Struct

from slotlight.errors import SlotlightError, needs_extra
from slotlight.text.words import normal_words
from slotlight_training.data.dataset import OUT_OF_SCOPE, Dataset, Example
from slotlight_training.suspects.held_out import held_out_logits
from slotlight_training.suspects.vectors import Matrix, Sentence, meanings, slot_names, spellings

# Each view's share in the likeness of two examples.
MEANING, SPELLING, SLOTS = 0.7, 0.3, 0.1
# Another intent must be this many times as likely as the label.
MIN_ODDS = 2
# An out-of-scope example is doubted if it fits an intent better than this share of examples fit their own.
POOR_FIT = 0.25
# Two intents overlap if this share of their examples, and this many, are taken for the other.
OVERLAP_SHARE, OVERLAP_COUNT = 0.2, 3

_NAME_BREAK = regex.compile(r"[_./]|(?<=\p{Ll})(?=\p{Lu})")


class Suspect(Struct, frozen=True):
    text: str
    intent: str
    suggested: str
    where: str


class Overlap(Struct, frozen=True):
    """Of the two intents' different `examples`, `confused` are more like the other intent than their own."""

    intents: tuple[str, str]
    confused: int
    examples: int


class Suspects(Struct, frozen=True):
    """Both lists have the likeliest mistake first. `examples` counts those that were judged."""

    suspects: list[Suspect]
    overlaps: list[Overlap]
    examples: int


def find_suspects(
    data: Dataset, *, encoder: str | None = None, language: str | None = None, from_scratch: bool = False
) -> Suspects:
    """Judge each example's intent by all the other examples.

    `encoder` is a sentence encoder's Hugging Face name or folder; `from_scratch` uses none, and goes by spelling.
    """
    if from_scratch and encoder:
        raise SlotlightError(f"--from-scratch cannot start from {encoder}.\n  fix: leave out one of them")
    if encoder == "lstm":
        raise SlotlightError("lstm is not a pretrained sentence encoder.\n  fix: leave out --encoder")
    repeats: dict[tuple[Sentence, str], list[Example]] = {}  # judged as one, or they would vouch for each other
    for example in data.examples:
        if example.intent and (sentence := tuple(normal_words(example.text))):
            repeats.setdefault((sentence, example.intent), []).append(example)
    intents = sorted({intent for _, intent in repeats})
    if len(intents) < 2:
        raise SlotlightError("There are no two intents to tell apart.\n  fix: give data that is labelled with intents")

    # An intent's name counts as one of its examples, which matters where it has few.
    names = [(tuple(normal_words(_NAME_BREAK.sub(" ", name))), name) for name in intents if name != OUT_OF_SCOPE]
    sentences = [sentence for sentence, _ in [*repeats, *names]]
    slots = [[span.name for span in group[0].slots] for group in repeats.values()] + [[]] * len(names)
    views = [(SPELLING + MEANING * from_scratch, spellings(sentences)), (SLOTS, slot_names(slots))]
    if not from_scratch:
        with needs_extra("train"):
            views.append((MEANING, meanings(sentences, encoder, language or data.language)))
    members = np.array([[intent] for _, intent in [*repeats, *names]]) == np.array(intents)
    logits = held_out_logits(np.hstack([share**0.5 * view for share, view in views]), members.astype(np.float32))
    return _findings(
        list(repeats.values()), intents, logits[: len(repeats)], members[: len(repeats)].argmax(1).tolist()
    )


def _findings(groups: Sequence[list[Example]], intents: list[str], logits: Matrix, labels: list[int]) -> Suspects:
    rows = np.arange(len(groups))
    if OUT_OF_SCOPE in intents:  # such examples need not be like each other, only unlike every intent
        stray = intents.index(OUT_OF_SCOPE)
        is_stray = np.equal(labels, stray)
        poor_fit = np.quantile(logits[rows, labels][~is_stray], POOR_FIT)
        logits[is_stray, stray] = logits[is_stray, stray].clip(poor_fit)
    own, best = logits[rows, labels], logits.argmax(1).tolist()
    surprise = np.logaddexp.reduce(logits, axis=1) - own
    is_doubted = logits.max(1) - own >= np.log(MIN_ODDS)
    suspects = [
        Suspect(example.text, intents[labels[row]], intents[best[row]], example.origin)
        for row in np.argsort(-surprise, kind="stable")
        if is_doubted[row]
        for example in groups[row]
    ]
    sizes = Counter(labels)
    confusions = Counter((min(pair), max(pair)) for pair in zip(labels, best, strict=True) if pair[0] != pair[1])
    overlaps = [
        Overlap((intents[one], intents[other]), count, sizes[one] + sizes[other])
        for (one, other), count in confusions.items()
        if count >= max(OVERLAP_COUNT, OVERLAP_SHARE * (sizes[one] + sizes[other]))
    ]
    overlaps.sort(key=lambda overlap: -overlap.confused / overlap.examples)
    return Suspects(suspects, overlaps, sum(map(len, groups)))
