"""The commands that help to improve a model: `evaluate` and `data suspects`. Scoring a bundle needs no torch."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from msgspec.json import encode
from typer import Argument, Option

import slotlight_training
from slotlight.errors import SlotlightError
from slotlight.text.normal import printable
from slotlight_training.config import ModelName
from slotlight_training.data.cli import DataArgument, FormatOption, data, load_examples
from slotlight_training.evaluation.gate import Floor, shortfalls

if TYPE_CHECKING:
    from slotlight_training.evaluation.tables import Table

commands = typer.Typer()

JsonOption = Annotated[bool, Option("--json", help="Print one JSON object.")]
SUSPECTS_SHOWN = 30
_FOLDS = "Cross-validation"


def _as_in_train(*names: str) -> Any:
    return Option(*names, help="As in `train`.", rich_help_panel=_FOLDS)


@commands.command()
def evaluate(
    paths: Annotated[
        list[Path],
        Argument(metavar="BUNDLE DATA...", help="The bundle, then data files or folders. With --folds, data alone."),
    ],
    as_json: JsonOption = False,
    report: Annotated[Path | None, Option(help="Write an HTML report to this file.")] = None,
    baseline: Annotated[Path | None, Option(help="An earlier bundle, to list what got better and worse.")] = None,
    fail_under: Annotated[
        list[str] | None, Option(help="Exit with status 1 under this: 85, frame=80 or frame=baseline-1.")
    ] = None,
    faithfulness: Annotated[bool, Option(help="Also test a bundle's explanations, on a sample of 600.")] = True,
    format: FormatOption = None,
    folds: Annotated[
        int | None, Option(min=2, help="Train this many models, each without one part.", rich_help_panel=_FOLDS)
    ] = None,
    model: Annotated[ModelName | None, _as_in_train()] = None,
    encoder: Annotated[str | None, _as_in_train()] = None,
    layers: Annotated[int | None, _as_in_train()] = None,
    language: Annotated[str | None, _as_in_train()] = None,
    from_scratch: Annotated[bool | None, _as_in_train("--from-scratch")] = None,
    config: Annotated[Path | None, _as_in_train()] = None,
    seed: Annotated[int | None, _as_in_train()] = None,
) -> None:
    """Score a bundle on labelled data, or cross-validate the data: accuracy, rejection and calibration."""
    from slotlight_training.evaluation.tables import tables_of

    floors = [Floor(written, has_baseline=baseline is not None) for written in fail_under or ()]
    training: dict[str, Any] = {"model": model, "encoder": encoder, "layers": layers, "language": language}
    training |= {"from_scratch": from_scratch, "config": config, "seed": seed}
    if folds:
        if baseline or any(path.suffix == ".slotlight" for path in paths):
            raise SlotlightError("--folds trains models of its own, and takes no bundle.\n  fix: give it data alone")
        dataset = load_examples(paths, format, "train")
        evaluation = slotlight_training.cross_validate(dataset, folds, report=report, verbose=True, **training)
    else:
        if given := [f"--{name.replace('_', '-')}" for name, value in training.items() if value is not None]:
            raise SlotlightError(f"{given[0]} is for training, and a bundle is trained.\n  fix: leave it out")
        if len(paths) < 2:
            raise SlotlightError("This takes a bundle and data.\n  fix: give both, or the data alone with --folds 5")
        examples = load_examples(paths[1:], format, "test").examples
        evaluation = slotlight_training.evaluate(
            paths[0], examples, baseline=baseline, report=report, faithfulness=faithfulness
        )
    if as_json:
        typer.echo(encode(evaluation))
    else:
        _print(tables_of(evaluation))
    if faults := shortfalls(floors, evaluation.scores, evaluation.baseline.scores if evaluation.baseline else {}):
        raise SlotlightError("\n".join(faults))


@data.command()
def suspects(
    paths: DataArgument,
    as_json: JsonOption = False,
    every_case: Annotated[bool, Option("--all", help=f"List more than the first {SUSPECTS_SHOWN}.")] = False,
    encoder: Annotated[
        str | None, Option(help="A sentence encoder: a Hugging Face name or folder.", show_default="MiniLM")
    ] = None,
    language: Annotated[str | None, Option(help="The data's language.", show_default="the data's own, or en")] = None,
    from_scratch: Annotated[bool, Option("--from-scratch", help="Go by spelling alone, with no network.")] = False,
    format: FormatOption = None,
) -> None:
    """List the examples whose intent is probably wrong, and the intents that overlap."""
    from slotlight_training.evaluation.tables import Table

    dataset = load_examples(paths, format, "train")
    found = slotlight_training.find_suspects(dataset, encoder=encoder, language=language, from_scratch=from_scratch)
    if as_json:
        typer.echo(encode(found))
        return
    shown = found.suspects if every_case else found.suspects[:SUSPECTS_SHOWN]
    for suspect in shown:
        lines = f"{suspect.where}: {suspect.text}", f"  is labelled {suspect.intent}, but is like {suspect.suggested}"
        typer.echo("\n".join(map(printable, lines)))
    if shown:
        typer.echo()
    overlaps = [[*each.intents, str(each.confused), str(each.examples)] for each in found.overlaps]
    _print([Table("Intents that overlap", ["", "", "confused", "examples"], overlaps)])
    rest = f" The likeliest {len(shown)} are shown; --all lists the rest." * (len(shown) < len(found.suspects))
    typer.echo(f"Suspects: {len(found.suspects):,} of {found.examples:,} examples.{rest}")


def _print(tables: Iterable[Table]) -> None:
    import rich
    import rich.table
    from rich.text import Text

    for table in tables:
        if table.rows:
            shown = rich.table.Table(*table.columns, box=None, pad_edge=False)
            for row in table.rows:
                shown.add_row(*(Text(printable(cell), overflow="fold") for cell in row))
            rich.get_console().print(Text(printable(table.title), "bold underline"), shown, "")
