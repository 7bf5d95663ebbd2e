"""Training, as Python and the command line call it."""

import os
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from rich.console import Console

from slotlight.text.normal import printable
from slotlight.text.words import find_words
from slotlight_training.config import read_config
from slotlight_training.data.dataset import Dataset
from slotlight_training.loop.prepare import prepare
from slotlight_training.loop.trainer import Trainer
from slotlight_training.run import CHECKPOINT, check_destination, write_run


@dataclass(frozen=True)
class TrainedRun:
    """A finished run folder, usable as a path. `scores` are percentages on validation data."""

    folder: Path
    examples: int
    scores: dict[str, float]

    def __fspath__(self) -> str:
        return str(self.folder)


def train(
    data: Dataset,
    folder: str | os.PathLike[str],
    *,
    valid: Dataset | None = None,
    config: str | os.PathLike[str] | None = None,
    verbose: bool = False,
    **settings: object,
) -> TrainedRun:
    """Train into a run folder, or carry on from its checkpoint.

    `settings` are those of docs/training.md, and override the TOML file `config`. With no `valid`, the data's own
    validation split is used, or else a share of the examples. `verbose` shows progress on standard error.
    """
    folder, chosen = Path(folder), read_config(None if config is None else Path(config), **settings)
    console = Console(stderr=True, quiet=not verbose, markup=False, highlight=False)
    check_destination(folder)
    validation = (data.of_split("valid") or None) if valid is None else valid.for_scoring("valid")
    if validation and valid is None:
        console.print(f"The data's own validation split is held out: {len(validation):,} examples.")
    if wordless := Counter(example.intent for example in data.of_split("train") if not find_words(example.text)):
        console.print(
            printable(f"Texts with no word, which only Rasa's route will answer, by intent: {dict(wordless)}")
        )
    run = (prepared := prepare(data, validation, chosen)).run
    Trainer(prepared).fit(folder / CHECKPOINT, console)
    write_run(run, folder)
    return TrainedRun(folder, run.record.examples, run.record.scores)
