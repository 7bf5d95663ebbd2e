"""Scoring a bundle, as Python and the command line call it."""

import os
from collections.abc import Sequence
from pathlib import Path

from slotlight import Parser, SlotlightError
from slotlight_training.data.dataset import Dataset, Example
from slotlight_training.evaluation.cases import run_cases
from slotlight_training.evaluation.metrics import Evaluation, compare, measure
from slotlight_training.evaluation.report.page import check_report_path, write_report


def evaluate(
    bundle: str | os.PathLike[str],
    data: Dataset | Sequence[Example],
    *,
    baseline: str | os.PathLike[str] | None = None,
    report: str | os.PathLike[str] | None = None,
    faithfulness: bool = True,
) -> Evaluation:
    """Score a bundle on the data's test split, or on all of it if it has one split only.

    `baseline` is an earlier bundle to compare with, and `report` an HTML file to write.
    """
    check_report_path(report)
    examples = data.for_scoring("test") if isinstance(data, Dataset) else data
    if not examples:
        raise SlotlightError("There are no examples to test on.\n  fix: give data that has a test split, or one split")
    parser, earlier = Parser.load(bundle), Parser.load(baseline) if baseline else None
    cases = run_cases(parser, examples)
    evaluation = measure(parser, cases, explanations=faithfulness)
    if earlier:
        evaluation.baseline = compare(evaluation, cases, earlier)
    if report:
        write_report(evaluation, cases, Path(report), parser)
    return evaluation
