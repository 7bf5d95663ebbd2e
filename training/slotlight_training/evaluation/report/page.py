"""Putting the report together. Its tables and plots are written here, and report.js browses the mistakes."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from msgspec.json import encode

from slotlight import Parser, SlotlightError
from slotlight.files import replacing
from slotlight_training.data.dataset import OUT_OF_SCOPE
from slotlight_training.evaluation.cases import Case
from slotlight_training.evaluation.metrics import Evaluation
from slotlight_training.evaluation.report.mistakes import mistakes_of
from slotlight_training.evaluation.report.plots import confusion_matrix, reliability, trade_off
from slotlight_training.evaluation.tables import CLASS_COLUMNS, Table, class_row, details_of, rejections_of, summary_of


def check_report_path(report: str | os.PathLike[str] | None) -> None:
    """Refuse a path before the work is done, and not after."""
    if report and (path := Path(report)).exists() and (path.is_dir() or path.suffix.lower() not in (".html", ".htm")):
        raise SlotlightError(f"{report} is there already, and is not a report.\n  fix: give the report a name in .html")


def write_report(evaluation: Evaluation, cases: Sequence[Case], path: Path, parser: Parser | None = None) -> None:
    """`parser` is the one model that answered every case, if there is one. It gives the heat maps."""
    summary = summary_of(evaluation)
    details = (
        f"<details><summary>{escape(table.title)} <small>{len(table.rows):,}</small></summary>{_table(table)}</details>"
        for table in details_of(evaluation)
        if table.rows
    )
    rejections = f"<h2>Rejections</h2>{_table(rejections_of(evaluation))}" if evaluation.rejections else ""
    slots = Table("Slots", CLASS_COLUMNS, [class_row(*pair) for pair in evaluation.slots.items()])
    # In JSON, "<" occurs only inside strings, so this keeps a sentence from closing the element.
    mistakes = encode(mistakes_of(cases, parser)).decode().replace("<", "\\u003c")
    style, script = (Path(__file__).with_name(name).read_text("utf-8") for name in ("report.css", "report.js"))
    page = f"""<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>slotlight: {escape(evaluation.model.name)}</title>
<style>{style}</style>
<h1>{escape(summary.title)}</h1>
<div id="overview">
<section><h2>Scores</h2>{_table(summary)}{rejections}</section>
{trade_off(cases, parser.threshold if parser else None)}
</div>
<div id="browser">
<div id="classes">{_classes("intent", _intents(evaluation, cases))}{_classes("slot", slots)}</div>
<section id="mistakes" aria-labelledby="chosen">
<div class="heading"><h2 id="chosen">Mistakes</h2><button id="everything" hidden>Show all classes</button></div>
<div id="confusions" role="group" aria-label="Confused with"></div>
<div class="heading">
<input id="search" type="search" aria-label="Search" placeholder="Search sentences, labels and files">
<select id="verdict" aria-label="Kind of mistake"><option value="">Every kind
<option value="wrong_action">Wrong actions<option value="needless_rejection">Needless rejections</select>
</div>
<p id="count" role="status"></p><noscript>The list of mistakes needs JavaScript.</noscript>
<div id="scroller"><div id="list"></div><button id="more" hidden>Show more</button></div>
</section>
</div>
{confusion_matrix(list(evaluation.intents), cases)}
{reliability(evaluation.reliability)}
{"".join(details)}
<script type="application/json" id="data">{mistakes}</script>
<script type="module">{script}</script>
</html>
"""
    with replacing(path) as scratch:
        scratch.write_text(page, encoding="utf-8")


def _intents(evaluation: Evaluation, cases: Sequence[Case]) -> Table:
    rejected = Counter(case.example.intent for case in cases if case.is_rejected)
    rows = [[*class_row(name, scores), str(rejected[name])] for name, scores in evaluation.intents.items()]
    if strays := sum(not case.outcome.in_scope for case in cases):
        recall = evaluation.scores["oos_recall"]  # it has no F1, so its recall places it
        place = sum(scores.f1 <= recall for scores in evaluation.intents.values())
        rows.insert(place, [OUT_OF_SCOPE, "", f"{recall:.1f}", "", str(strays), str(rejected[OUT_OF_SCOPE])])
    return Table("Intents", [*CLASS_COLUMNS, "rejected"], rows)


def _classes(kind: str, table: Table) -> str:
    """A table whose rows open a class, and whose headings sort."""
    head = "".join(f"<th><button>{escape(column or kind)}</button></th>" for column in table.columns)
    rows = "".join(
        f"<tr><th><button>{escape(name)}</button></th>{_cells('td', figures)}</tr>" for name, *figures in table.rows
    )
    return rows and (
        f'<section><h2>{table.title} <small>worst first</small></h2><div class="scrolls">'
        f'<table data-kind="{kind}"><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table></div></section>\n'
    )


def _cells(tag: str, texts: Iterable[str]) -> str:
    return "".join(f'<{tag} dir="auto">{escape(text)}</{tag}>' for text in texts)


def _table(table: Table) -> str:
    rows = "".join(f"<tr>{_cells('td', row)}</tr>" for row in table.rows)
    return f"<table><tr>{_cells('th', table.columns)}</tr>{rows}</table>\n"
