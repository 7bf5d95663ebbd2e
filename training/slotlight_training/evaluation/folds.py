"""Cross-validation: every example is scored by a model that was trained without it."""

import os
import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace
from rich.console import Console

from slotlight.errors import SlotlightError
from slotlight.lists.slot_types import SlotType
from slotlight.results import ModelId
from slotlight.text.normal import printable
from slotlight.text.words import normal_words
from slotlight_training.config import Config, read_config
from slotlight_training.data.dataset import OUT_OF_SCOPE, Dataset, Example
from slotlight_training.evaluation.cases import Case, run_cases
from slotlight_training.evaluation.metrics import Evaluation, score
from slotlight_training.evaluation.report.page import check_report_path, write_report
from slotlight_training.loop.in_memory import fit_parser


def cross_validate(
    data: Dataset,
    folds: int = 5,
    *,
    report: str | os.PathLike[str] | None = None,
    config: str | os.PathLike[str] | None = None,
    verbose: bool = False,
    **settings: object,
) -> Evaluation:
    """Score the data that `train` would read, fold by fold, and pool the answers. A test split stays unseen.

    `config`, `settings` and `verbose` are as in `train`, and `report` is an HTML file to write.
    """
    check_report_path(report)
    chosen = read_config(None if config is None else Path(config), **settings)
    if chosen.teachers or chosen.frozen_rnn:
        raise SlotlightError(
            "A teacher or a frozen RNN has already seen the examples that each fold holds out.\n"
            "  fix: cross-validate without it"
        )
    examples = [example for example in data.examples if example.split != "test"] or data.examples
    parts = deal([replace(example, split=None) for example in examples], folds, chosen.seed)
    model = ModelId("cross-validation", f"{folds} folds")
    console = Console(stderr=True, quiet=not verbose, markup=False, emoji=False, highlight=False, soft_wrap=True)
    if lone := _intents_of_one_fold(parts):
        console.print(printable(f"With one wording only, these intents cannot be got right: {', '.join(lone)}"))
    cases: list[Case] = []
    scores = []
    for number, held_out in enumerate(parts, 1):
        training = [example for part in parts if part is not held_out for example in part]
        slot_types = _without_synonyms(data.slot_types, _synonyms(held_out) - _synonyms(training))
        with console.status(f"Training fold {number} of {folds}"):
            fold = replace(data, examples=training, slot_types=slot_types)
            answered = run_cases(fit_parser(fold, _without_lost_slots(chosen, training, held_out)), held_out)
        cases += answered
        scores.append(score(model, answered).scores)
        console.print(f"Fold {number} of {folds}: frame {scores[-1]['frame']:.1f} on {len(held_out):,} examples.")
    evaluation = replace(score(model, cases), folds=scores)
    if report:
        write_report(evaluation, cases, Path(report))
    return evaluation


def deal(examples: Sequence[Example], folds: int, seed: int) -> list[list[Example]]:
    """Spread each intent evenly over the folds. Repeats of a text stay together, or they would be learned by heart."""
    repeats: dict[tuple[str, ...], list[Example]] = {}
    for example in examples:
        repeats.setdefault(tuple(normal_words(example.text)), []).append(example)
    if not 2 <= folds <= len(repeats):
        raise SlotlightError(
            f"{len(repeats):,} different sentences cannot be dealt into {folds} folds.\n"
            "  fix: ask for at least 2 folds, and no more than there are sentences"
        )
    groups = random.Random(seed).sample(list(repeats.values()), len(repeats))
    groups.sort(key=lambda group: group[0].intent or "")
    return [[example for group in groups[first::folds] for example in group] for first in range(folds)]


def _intents_of_one_fold(parts: list[list[Example]]) -> list[str]:
    counts = Counter(intent for part in parts for intent in {example.intent for example in part})
    return sorted(intent for intent, count in counts.items() if count == 1 and intent and intent != OUT_OF_SCOPE)


def _synonyms(examples: Sequence[Example]) -> set[tuple[str, str, str]]:
    """The slot, canonical value and wording of each span that has such a value."""
    return {
        (span.name, span.value.strip(), wording.strip())
        for example in examples
        for span in example.slots
        if span.value is not None
        for wording in (span.value, example.text[span.start : span.end])
    }


def _without_synonyms(slot_types: Sequence[SlotType], unseen: set[tuple[str, str, str]]) -> list[SlotType]:
    """Reading adds each example's synonyms to the lists, where those of a held-out example would give it away."""

    def values(entry: SlotType) -> dict[str, list[str]]:
        kept = {
            value: [synonym for synonym in synonyms if (entry.slot, value, synonym) not in unseen]
            for value, synonyms in entry.values.items()
        }
        return {value: others for value, others in kept.items() if others or (entry.slot, value, value) not in unseen}

    return [replace(entry, values=values(entry)) for entry in slot_types]


def _without_lost_slots(config: Config, training: Sequence[Example], held_out: Sequence[Example]) -> Config:
    """A rare slot may lie in one fold alone, and binding it would then look like a misspelt name."""
    held, seen = ({span.name for example in part for span in example.slots} for part in (held_out, training))
    return replace(config, builtins={slot: kind for slot, kind in config.builtins.items() if slot not in held - seen})
