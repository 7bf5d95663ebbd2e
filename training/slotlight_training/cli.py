"""The `train` command."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import slotlight_training
from slotlight_training.config import ModelName
from slotlight_training.data.cli import FormatOption, load_examples

commands = typer.Typer()


@commands.command()
def train(
    data: Annotated[list[Path], Argument(help="Training files or folders, in any format that `data check` reads.")],
    output: Annotated[Path, Option("--output", "-o", help="The run folder. An interrupted run resumes from it.")],
    valid: Annotated[Path | None, Option(help="Validation data. By default, DATA's own or a share of it.")] = None,
    model: Annotated[ModelName | None, Option(help="The model family.", show_default="joint")] = None,
    encoder: Annotated[
        str | None, Option(help="lstm, or a Hugging Face name or folder.", show_default="MiniLM")
    ] = None,
    layers: Annotated[int | None, Option(help="Keep only the encoder's first layers.")] = None,
    language: Annotated[str | None, Option(help="The data's language.", show_default="the data's own, or en")] = None,
    from_scratch: Annotated[bool, Option("--from-scratch", help="Use no pretrained model, and no network.")] = False,
    teacher: Annotated[list[str] | None, Option(help="A bundle to distil from. May be repeated.")] = None,
    unlabelled: Annotated[
        list[str] | None, Option(help="Text for the teacher to label, a sentence a line. May be repeated.")
    ] = None,
    config: Annotated[Path | None, Option(help="A TOML file of settings; options override it.")] = None,
    seed: Annotated[int | None, Option(show_default="0")] = None,
    format: FormatOption = None,
) -> None:
    """Train a model into a run folder, for `export`."""
    dataset = load_examples(data, format, "train")
    run = slotlight_training.train(
        dataset,
        output,
        valid=load_examples([valid], format, "valid") if valid else None,
        config=config,
        verbose=True,
        model=model,
        encoder=encoder,
        layers=layers,
        language=language,
        from_scratch=from_scratch or None,
        teachers=teacher or None,
        unlabelled=unlabelled or None,
        seed=seed,
    )
    scores = ", ".join(f"{name} {value}" for name, value in run.scores.items()) or "too few examples to hold any out"
    typer.echo(f"Trained on {run.examples} examples. Validation: {scores}.", err=True)
    typer.echo(f"Next: slotlight export {output} -o {output.resolve().name}.slotlight", err=True)
