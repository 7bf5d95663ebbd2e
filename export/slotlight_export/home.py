"""The `train-home` command. It is here because it ends in an export."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from typer import Argument, Option

import slotlight_export
import slotlight_training
from slotlight.errors import SlotlightError, needs_extra
from slotlight.text.normal import base_language
from slotlight_training.data.cli import print_left_out

_MASSIVE = " Also on MASSIVE 1.0 (FitzGerald et al. 2022; Amazon.com Inc. or its affiliates; CC BY 4.0)."


def train_home(
    output: Annotated[Path, Option("--output", "-o", help="NAME.slotlight; or NAME.jsonl, for the examples alone.")],
    sentences: Annotated[list[Path] | None, Argument(help="Your own sentences, such as custom_sentences/en.")] = None,
    language: Annotated[str, Option(help="One that Home Assistant has templates for.")] = "en",
    massive: Annotated[Path | None, Option(help="MASSIVE's file for the language, to learn from too.")] = None,
    config: Annotated[Path | None, Option(help="Training settings, as for `train`.")] = None,
    seed: Annotated[int, Option(min=0)] = 0,
) -> None:
    """Train a model for Home Assistant from its own templates, and export it."""
    with needs_extra("train"):
        from slotlight_training.config import read_config
        from slotlight_training.data import native
        from slotlight_training.home import SETTINGS
        from slotlight_training.home.making import make_data

    if output.suffix not in (".slotlight", ".jsonl"):
        raise SlotlightError(f"{output}: neither a bundle nor a data file.\n  fix: end it in .slotlight or .jsonl")
    if output.suffix == ".jsonl" and output.exists():
        raise SlotlightError(f"{output} is there already.\n  fix: give -o another name")
    data = make_data(language, sentences or (), massive, seed)
    print_left_out(data)
    if output.suffix == ".jsonl":
        native.write(data, output)
    else:
        chosen = read_config(config or SETTINGS)
        # The multilingual vectors are a large download, and the templates already have every word that counts.
        from_scratch = True if config is None and base_language(language) != "en" else None
        with TemporaryDirectory(prefix="slotlight-") as folder:
            run = slotlight_training.train(
                data,
                Path(folder, "run"),
                config=config or SETTINGS,
                verbose=True,
                seed=seed,
                from_scratch=from_scratch,
                credit=chosen.credit + (_MASSIVE if massive else ""),
            )
            slotlight_export.export(run, output)
    typer.echo(f"Wrote {output}, from {len(data.examples):,} examples.")
