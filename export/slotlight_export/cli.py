"""The `export` command."""

from pathlib import Path
from typing import Annotated
from zipfile import is_zipfile

import typer
from typer import Argument, Option

from slotlight.errors import SlotlightError, needs_extra

commands = typer.Typer()


@commands.command()
def export(
    run: Annotated[Path, Argument(help="A run folder that `train` finished.")],
    output: Annotated[Path, Option("--output", "-o", help="The bundle to write, NAME.slotlight.")],
    lexicon: Annotated[list[Path] | None, Option(help="Data whose lists, synonyms and patterns to add.")] = None,
    int8: Annotated[bool, Option(help="Use int8 weights if the validation scores allow it.")] = True,
) -> None:
    """Export a run as one verified bundle, for `serve` and `parse`."""
    from slotlight_training.data.loading import load

    if output.is_file() and output.suffix != ".slotlight" and not is_zipfile(output):
        raise SlotlightError(f"{output} is there already, and is not a bundle.\n  fix: give -o a name in .slotlight")
    extra = load(lexicon).slot_types if lexicon else []
    if lexicon and not extra:
        raise SlotlightError("--lexicon has no list, synonym or pattern.\n  fix: see docs/data.md for how to write one")
    with needs_extra("train"):
        from slotlight_export import exporter

    manifest = exporter.export(run, output, extra, int8=int8)
    scores = "".join(f", {name} {value}" for name, value in manifest.scores.items())
    typer.echo(f"Wrote {output}: {output.stat().st_size / 1e6:.1f} MB, {manifest.provenance.precision}{scores}.")
