"""The `slotlight` command. Each command imports what it needs only once it runs, so that all start quickly."""

import sys
from importlib.metadata import entry_points, version
from typing import Annotated

import typer

from slotlight.cli.parse import parse
from slotlight.cli.serve import serve
from slotlight.errors import SlotlightError
from slotlight.text.normal import printable


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"slotlight {version('slotlight')}")
        raise typer.Exit


def _options(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")] = False,
) -> None:
    """Intents and slots for voice assistants, with the attention that explains them."""


def build_app() -> typer.Typer:
    app = typer.Typer(callback=_options, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.command()(serve)
    app.command()(parse)
    for entry in entry_points(group="slotlight.commands"):
        app.add_typer(entry.load())
    return app


def main() -> None:
    try:
        build_app()()
    except SlotlightError as error:
        sys.exit("\n".join(map(printable, str(error).split("\n"))))
    except OSError as error:
        sys.exit(printable(f"{error.filename}: {error.strerror}" if error.filename else str(error)))
