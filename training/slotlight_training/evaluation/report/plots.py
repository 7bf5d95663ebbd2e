"""The report's figures, as SVG. A plot's area is 100 units square, with the origin at its top left."""

import math
from collections import Counter
from collections.abc import Sequence
from html import escape

from slotlight_training.evaluation.cases import Case
from slotlight_training.evaluation.metrics import Bin

THRESHOLDS = [step / 20 for step in range(20)]
MOST_REJECTED = 40  # percent; nobody would go further, and the rest would crowd the part that matters
CELL, LETTER, LONGEST_NAME = 16, 6.7, 32  # of the matrix: pixels, pixels and characters
_AXIS_ENDS = (1, 2, 4, 8, 12, 20, 32, 40, 60, 80, 100)  # each has round quarters


def error_rates(cases: Sequence[Case], threshold: float | None = None) -> tuple[float, float]:
    """Needless rejections and wrong actions in percent, at that threshold or else at the model's own."""
    verdicts = Counter(case.verdict if threshold is None else case.verdict_at(threshold) for case in cases)
    return 100 * verdicts["needless_rejection"] / len(cases), 100 * verdicts["wrong_action"] / len(cases)


def trade_off(cases: Sequence[Case], own_threshold: float | None) -> str:
    if all(case.accepted_up_to is None for case in cases):
        return ""
    curve, now = {threshold: error_rates(cases, threshold) for threshold in THRESHOLDS}, error_rates(cases)
    curve = {threshold: rates for threshold, rates in curve.items() if rates[0] <= max(MOST_REJECTED, now[0])}
    width, height = (
        min(end for end in _AXIS_ENDS if end >= max(axis)) for axis in zip(now, *curve.values(), strict=True)
    )

    def place(rates: tuple[float, float]) -> tuple[float, float]:
        return round(100 * rates[0] / width, 2), round(100 - 100 * rates[1] / height, 2)

    def describe(name: str, rates: tuple[float, float]) -> str:
        return f"{name}: {rates[1]:.1f}% wrong actions, {rates[0]:.1f}% needless rejections"

    marks = '<polyline points="{}"/>'.format(" ".join("{},{}".format(*place(rates)) for rates in curve.values()))
    labelled = (-math.inf, 0.0)
    for threshold, rates in curve.items():
        x, y = place(rates)
        marks += _dot(x, y, 1.2, describe(f"Threshold {threshold:g}", rates))
        if math.dist((x, y), labelled) > 11:
            marks += f'<text x="{x + 4:.1f}" y="{y - 2.5:.1f}">{threshold:g}</text>'
            labelled = x, y
    own = describe("Each fold's own threshold" if own_threshold is None else f"Threshold {own_threshold:.2f}", now)
    marks += f'<g class="own">{_dot(*place(now), 2.4, own)}</g>'
    plot = _plot(marks, ("needless rejections, %", width), ("wrong actions, %", height))
    return f'<section id="trade-off"><h2>By threshold</h2>{plot}<p class="own">{own}.</p></section>\n'


def reliability(bins: Sequence[Bin]) -> str:
    if not bins:
        return ""
    most = max(each.count for each in bins)
    marks = '<path d="M0 100L100 0"/>'
    for each in bins:
        title = f"{each.count} answers, {each.accuracy}% right"
        marks += _dot(each.confidence, 100 - each.accuracy, 1 + 2.5 * (each.count / most) ** 0.5, title)
    plot = _plot(marks, ("confidence, %", 100), ("accuracy, %", 100))
    return f"<section><h2>Reliability</h2><p>Confidences are true where they lie on the diagonal.</p>{plot}</section>\n"


def _dot(x: float, y: float, radius: float, title: str) -> str:
    return f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.1f}"><title>{title}</title></circle>'


def _plot(marks: str, across: tuple[str, float], up: tuple[str, float]) -> str:
    """Each axis is its name and the value at its end."""
    ticks = "".join(
        f'<text x="{at}" y="107">{across[1] * at / 100:g}</text><text x="-7" y="{101 - at}">{up[1] * at / 100:g}</text>'
        for at in range(0, 101, 25)
    )
    return (
        f'<svg class="plot" viewBox="-20 -8 130 126" role="img" aria-label="{up[0]} against {across[0]}">'
        f'<path d="M0 0V100H100"/>{marks}{ticks}<text x="50" y="114">{across[0]}</text>'
        f'<text transform="translate(-15 50) rotate(-90)">{up[0]}</text></svg>'
    )


def confusion_matrix(intents: Sequence[str], cases: Sequence[Case]) -> str:
    """It counts what the table of intents counts, in the same order, and shrinks to fit the page."""
    if len(intents) < 2:
        return ""
    places = {name: CELL * index for index, name in enumerate(intents)}
    pairs = ((case.outcome.gold.intent, case.outcome.found.intent) for case in cases)
    counts = Counter((gold, found) for gold, found in pairs if gold in places)
    totals = Counter(gold for gold, _ in counts.elements())
    side, margin = CELL * len(intents), round(LETTER * min(LONGEST_NAME, max(map(len, intents))) + CELL)
    marks = ""
    for name, at in places.items():
        shown = escape(name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…")
        marks += f'<path d="M0 {at}H{side}M{at} 0V{side}"/><text class="row" x="-5" y="{at + 12}">{shown}</text>'
        marks += f'<text class="column" transform="translate({at + 12} -5) rotate(-90)">{shown}</text>'
    for (gold, found), count in counts.items():
        if gold and found:
            marks += (
                f'<g class="{"hit" if gold == found else "miss"}" data-label="{escape(gold)}" '
                f'data-answer="{escape(found)}" transform="translate({places[found]} {places[gold]})">'
                f"<title>{escape(gold)} as {escape(found)}: {count} of {totals[gold]}</title>"
                f'<rect width="{CELL}" height="{CELL}" opacity="{0.15 + 0.65 * count / totals[gold]:.2f}"/>'
                f'<text x="{CELL / 2:g}" y="11">{count}</text></g>'
            )
    return (
        "<section><h2>Confusion matrix</h2><p>A row is the label, and a column the best intent, rejected or not. "
        "A cell opens its sentences.</p>"
        f'<svg id="matrix" width="{margin + side}" viewBox="{-margin} {-margin} {margin + side} {margin + side}">'
        f"{marks}</svg></section>\n"
    )
