"""`slotlight data`. Every start of `slotlight` imports this module, so each command imports what it needs."""

from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace

from slotlight.text.normal import printable
from slotlight_training.data.dataset import Dataset, Split
from slotlight_training.data.faults import Fault
from slotlight_training.data.formats import Format
from slotlight_training.data.public_sets import PUBLIC_SETS, Name

data = typer.Typer(name="data", help="Check, convert and download training data.", no_args_is_help=True)
commands = typer.Typer()
commands.add_typer(data)

DataArgument = Annotated[list[Path], typer.Argument(metavar="DATA", help="Data files or folders.")]
FormatOption = Annotated[Format | None, typer.Option(help="The format, if it is not to be told from the content.")]
_USES = {"train": "to train on", "valid": "to validate on", "test": "to test on"}


def print_left_out(dataset: Dataset) -> None:
    """Say on stderr what the files hold that was not carried over."""
    for what, count in sorted(dataset.left_out.items()):
        typer.echo(f"Left out: {printable(what)}: {count:,}", err=True)


def load_examples(paths: list[Path], format: Format | None, split: Split) -> Dataset:
    """Load data that must hold examples, and say what was left out of it."""
    from slotlight_training.data.loading import read_data

    dataset = read_data(*paths, format=format, split=split)
    print_left_out(dataset)
    if not dataset.examples:
        raise Fault(_names(paths), f"there are no examples {_USES[split]}", "give the files that hold them")
    if split != "train" and any(map(Path.is_dir, paths)) and not any(example.split for example in dataset.examples):
        typer.echo(
            f"No file is named as a {split} split, so all {len(dataset.examples):,} examples are used.", err=True
        )
    return dataset


@data.command()
def check(
    paths: DataArgument,
    test: Annotated[list[Path] | None, typer.Option(help="Test data, to compare with the training data.")] = None,
    format: FormatOption = None,
    every_case: Annotated[bool, typer.Option("--all", help="List every case of each warning.")] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Exit with status 1 on a warning too.")] = False,
) -> None:
    """Count the examples of each intent and slot, and list faults and warnings."""
    from slotlight_training.data.checks import find_trouble
    from slotlight_training.data.loading import load
    from slotlight_training.data.summary import print_counts, print_findings

    dataset = load(paths, format=format, split="train" if test else None)
    if test:
        held_out = load(test, format=format, split="test")
        dataset.examples += [replace(example, split="test") for example in held_out.examples]
        dataset.left_out += held_out.left_out
        dataset.faulty += held_out.faulty
    print_left_out(dataset)
    _refuse_empty(dataset, paths)
    print_counts(dataset)
    findings = find_trouble(dataset)
    print_findings(findings, every_case=every_case)
    if strict and findings:
        raise typer.Exit(1)


@data.command()
def convert(
    paths: DataArgument,
    output: Annotated[Path, typer.Option("--output", "-o", help="The file to write: .jsonl, or .yml for Rasa.")],
    split: Annotated[Split | None, typer.Option(help="The split to write, of data that holds several.")] = None,
    format: FormatOption = None,
) -> None:
    """Write the data as one file: native JSON Lines, or Rasa's YAML if its name ends in .yml."""
    from slotlight_training.data import native, rasa_writer
    from slotlight_training.data.loading import load

    writer = rasa_writer if output.suffix.lower() in (".yml", ".yaml") else native
    dataset = load(paths, format=format, split=split)
    if any(_is_within(output, source) for source in dataset.sources):
        cause = "the output would replace an input, or be read as one from then on"
        raise Fault(str(output), cause, "choose a name outside DATA with -o")
    if output.is_file() and output.stat().st_size and not writer.wrote(output):
        cause = "the file is there already, and `convert` did not write it, or it was edited since"
        raise Fault(str(output), cause, "give -o another name")
    if writer is rasa_writer:
        dataset = rasa_writer.writable(dataset)
    print_left_out(dataset)
    _refuse_empty(dataset, paths)
    if not split and len(splits := {example.split or "train" for example in dataset.examples}) > 1:
        cause = f"the data holds several splits ({', '.join(sorted(splits))}), which one file would mix"
        raise Fault(_names(paths), cause, "convert each to a file of its own with --split")
    writer.write(dataset, output)
    typer.echo(f"Wrote {output}. Examples: {len(dataset.examples):,}. Slot types: {len(dataset.slot_types):,}.")


@data.command()
def download(
    name: Annotated[Name, typer.Argument(help="The data set.")],
    output: Annotated[Path | None, typer.Option("--output", "-o", help="The folder.", show_default="data/NAME")] = None,
) -> None:
    """Fetch a public data set, and check it against its checksums."""
    from slotlight_training.data.download import download

    folder = output or Path("data", name)
    download(PUBLIC_SETS[name], folder)
    typer.echo(f"{folder} holds {PUBLIC_SETS[name].credit}.")


def _is_within(output: Path, source: Path) -> bool:
    """By any name: a hard link, or another case on a file system that ignores it."""
    return output.resolve().is_relative_to(source) or (output.exists() and output.samefile(source))


def _refuse_empty(dataset: Dataset, paths: list[Path]) -> None:
    if not (dataset.examples or dataset.slot_types):
        raise Fault(_names(paths), "there are no examples or slot types", "give the files that hold them")


def _names(paths: list[Path]) -> str:
    return ", ".join(map(str, paths))
