"""The `parse` command."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from msgspec.json import encode
from typer import Argument, Option

from slotlight.errors import InputError, SlotlightError
from slotlight.options import Options, Prefer, read_instant
from slotlight.results import Explain


def parse(
    text: Annotated[str | None, Argument(help="By default, one utterance a line from standard input.")] = None,
    model: Annotated[Path | None, Option("--model", "-m", help="A bundle.", show_default="the shipped model")] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON Lines, as when the output is piped.")] = False,
    explain: Annotated[Explain, Option(help="Which classes to explain.")] = "top",
    top_k: Annotated[int, Option(help="How many intents to rank.")] = 3,
    intent: Annotated[list[str] | None, Option(help="Rank only this intent. May be repeated.")] = None,
    now: Annotated[str | None, Option(metavar="ISO8601", help="For resolving times.")] = None,
    timezone: Annotated[str | None, Option(help="An IANA zone, for resolving times.", show_default="local")] = None,
    expect: Annotated[list[str] | None, Option(help="A slot that was just asked for. May be repeated.")] = None,
    prefer: Annotated[Prefer | None, Option(help="Which Monday 'on Monday' is.", show_default="by tense")] = None,
    lexicon: Annotated[Path | None, Option(help="JSON Lines of slot lines: names to find, such as contacts.")] = None,
    threshold: Annotated[float | None, Option(min=0, max=1, help="Reject as out of scope below this.")] = None,
) -> None:
    """Parse utterances, with heat maps in a terminal."""
    from slotlight import Parser, tuning
    from slotlight.lists.personal import read_lexicon

    tuning.keep_one_heap()
    instant = None if now is None else read_instant(now)
    personal = read_lexicon(lexicon) if lexicon else None
    options = Options(explain, top_k, intent or None, instant, timezone, expect or (), prefer, personal)
    parser = Parser.load(model, threshold=threshold)
    options.check_against(parser.manifest.labels)  # once, and not for every line
    options.check_expected(parser.slot_types)
    pretty = sys.stdout.isatty() and not as_json
    if pretty:
        from slotlight.cli.heat_map import show
    failed = False
    for number, utterance in enumerate(_lines() if text is None else [text], 1):
        try:
            result = parser.parse_with(utterance, options)
        except InputError as error:
            if text is not None:
                raise SlotlightError(f"{error}.\n  fix: send one short utterance at a time") from None
            failed = True
            typer.echo(f"line {number}: {error}", err=True)
            if not pretty:  # so that line n of the output still answers line n of the input
                _write(encode({"detail": str(error)}))
            continue
        if pretty:
            show(result)
        else:
            _write(encode(result))
    if failed:
        raise typer.Exit(1)


def _lines() -> Iterator[str]:
    # Bytes that are not UTF-8 become surrogates, for which the parser refuses that one line.
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="surrogateescape", closefd=False) as lines:
        yield from (line.removesuffix("\n") for line in lines)


def _write(line: bytes) -> None:
    sys.stdout.buffer.write(line + b"\n")
    sys.stdout.buffer.flush()  # a program that feeds one line at a time waits for each answer
