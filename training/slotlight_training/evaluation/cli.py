"""The `evaluate` command. It needs no torch."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from msgspec.json import encode
from typer import Argument, Option

import slotlight_training
from slotlight.errors import SlotlightError
from slotlight.text.normal import printable
from slotlight_training.data.cli import DataArgument, FormatOption, load_examples
from slotlight_training.evaluation.gate import Floor, shortfalls

if TYPE_CHECKING:
    from slotlight_training.evaluation.tables import Table

commands = typer.Typer()


@commands.command()
def evaluate(
    bundle: Annotated[Path, Argument(help="The bundle to score.")],
    data: DataArgument,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
    report: Annotated[Path | None, Option(help="Write an HTML report to this file.")] = None,
    baseline: Annotated[Path | None, Option(help="An earlier bundle, to list what got better and worse.")] = None,
    fail_under: Annotated[
        list[str] | None, Option(help="Exit with status 1 under this: 85, intent=95 or sentence=baseline-1.")
    ] = None,
    faithfulness: Annotated[bool, Option(help="Also test the explanations, on a sample of 600.")] = True,
    format: FormatOption = None,
) -> None:
    """Score a bundle on labelled data: accuracy, calibration, rejection and faithfulness."""
    from slotlight_training.evaluation.tables import tables_of

    floors = [Floor(written, has_baseline=baseline is not None) for written in fail_under or ()]
    examples = load_examples(data, format, "test").examples
    evaluation = slotlight_training.evaluate(
        bundle, examples, baseline=baseline, report=report, faithfulness=faithfulness
    )
    if as_json:
        typer.echo(encode(evaluation))
    else:
        for table in tables_of(evaluation):
            _print(table)
    if faults := shortfalls(floors, evaluation.scores, evaluation.baseline.scores if evaluation.baseline else {}):
        raise SlotlightError("\n".join(faults))


def _print(table: Table) -> None:
    import rich
    import rich.table
    from rich.text import Text

    if table.rows:
        shown = rich.table.Table(*table.columns, box=None, pad_edge=False)
        for row in table.rows:
            shown.add_row(*(Text(printable(cell), overflow="fold") for cell in row))
        rich.get_console().print(Text(printable(table.title), "bold underline"), shown, "")
