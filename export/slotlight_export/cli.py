"""The `export` command."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import slotlight_export
import slotlight_training
from slotlight_export.home import train_home

commands = typer.Typer()


@commands.command()
def export(
    run: Annotated[Path, Argument(help="A run folder that `train` finished.")],
    output: Annotated[Path, Option("--output", "-o", help="The bundle to write, NAME.slotlight.")],
    lexicon: Annotated[list[Path] | None, Option(help="Data whose lists, synonyms and patterns to add.")] = None,
    fresh_lexicon: Annotated[
        bool, Option("--fresh-lexicon", help="Drop what earlier exports added to this bundle with --lexicon.")
    ] = False,
    int8: Annotated[bool, Option(help="Use int8 weights if the validation scores allow it.")] = True,
) -> None:
    """Export a run as one verified bundle, for `serve` and `parse`."""
    extra = slotlight_training.read_data(*lexicon) if lexicon else None
    manifest = slotlight_export.export(run, output, lexicon=extra, fresh_lexicon=fresh_lexicon, int8=int8)
    scores = "".join(f", {name} {value}" for name, value in manifest.scores.items())
    typer.echo(f"Wrote {output}: {output.stat().st_size / 1e6:.1f} MB, {manifest.provenance.precision}{scores}.")
    if manifest.added_lists > len(extra.slot_types if extra else ()):
        typer.echo("It keeps the lists that earlier exports added to it. To drop them, export with --fresh-lexicon.")


commands.command()(train_home)
