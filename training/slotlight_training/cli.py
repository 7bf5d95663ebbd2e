"""The `train` command."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from slotlight.errors import needs_extra
from slotlight_training.config import ModelName, read_config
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
    config: Annotated[Path | None, Option(help="A TOML file of settings; options override it.")] = None,
    seed: Annotated[int | None, Option(show_default="0")] = None,
    format: FormatOption = None,
) -> None:
    """Train a model into a run folder, for `export`."""
    from rich.console import Console

    from slotlight_training.data.loading import load

    settings = read_config(
        config,
        model=model,
        encoder=encoder,
        layers=layers,
        language=language,
        from_scratch=from_scratch or None,
        teachers=teacher or None,
        seed=seed,
    )
    dataset = load_examples(data, format, "train")
    validation = load_examples([valid], format, "valid").examples if valid else None
    if not valid and dataset.with_validation:
        held_out = load(dataset.with_validation, format=format, split="valid").examples
        if validation := [example for example in held_out if example.split == "valid"] or None:
            typer.echo(f"The data's own validation split is held out: {len(validation):,} examples.", err=True)
    with needs_extra("train"):
        from slotlight_training import trainer

        console = Console(stderr=True, markup=False, highlight=False)
        record = trainer.train(dataset, validation, settings, output, console)
    scores = ", ".join(f"{name} {value}" for name, value in record.scores.items()) or "too few examples to hold any out"
    console.print(f"Trained on {record.examples} examples. Validation: {scores}.")
    console.print(f"Next: slotlight export {output} -o {output.resolve().name}.slotlight", soft_wrap=True)
