"""`slotlight data`."""

import typer

from slotlight_training.data.dataset import Dataset
from slotlight_training.data.faults import printable

commands = typer.Typer()


def print_left_out(dataset: Dataset) -> None:
    """Say on stderr what the files hold that was not carried over."""
    for what, count in sorted(dataset.left_out.items()):
        typer.echo(f"Left out: {printable(what)}: {count:,}", err=True)
