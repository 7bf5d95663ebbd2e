"""The HTML report: one file, with no script and nothing from another host."""

from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from slotlight import Parser, Token
from slotlight.files import replacing
from slotlight.options import MAX_TOP_K
from slotlight_training.evaluation.frames import WordSpan
from slotlight_training.evaluation.metrics import Bin, Case, Evaluation
from slotlight_training.evaluation.tables import Table, tables_of

WORST = 30
REJECTED = "(rejected)"


def write_report(evaluation: Evaluation, cases: Sequence[Case], parser: Parser, path: Path) -> None:
    *details, summary = tables_of(evaluation)
    sections = [_table(summary), _confusion(cases), _reliability(evaluation.reliability), _mistakes(cases, parser)]
    body = "".join([*sections, *map(_table, details)])
    style = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
    page = f"""<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>slotlight: {escape(evaluation.model.name)}</title>
<style>{style}</style>
<h1>Evaluation</h1>
{body}
</html>
"""
    with replacing(path) as scratch:
        scratch.write_text(page, encoding="utf-8")


def _cells(tag: str, texts: Iterable[str]) -> str:
    return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)


def _table(table: Table) -> str:
    rows = "".join(f"<tr>{_cells('td', row)}</tr>" for row in table.rows)
    return rows and f"<h2>{escape(table.title)}</h2><table><tr>{_cells('th', table.columns)}</tr>{rows}</table>\n"


def _answer(case: Case) -> str:
    return case.result.intent.name if case.result.intent else REJECTED


def _confusion(cases: Sequence[Case]) -> str:
    counts = Counter((case.example.intent, _answer(case)) for case in cases if case.example.intent)
    totals = Counter(case.example.intent for case in cases if case.example.intent)
    answers = sorted({*totals, *(answer for _, answer in counts)}, key=lambda name: (name == REJECTED, name))
    rows = ""
    for gold in sorted(totals):
        cells = (
            f'<td style="--heat:{count / totals[gold]:.2f}" title="{escape(gold)} as {escape(answer)}">{count}</td>'
            if (count := counts[gold, answer])
            else "<td></td>"
            for answer in answers
        )
        rows += f"<tr>{_cells('th', [gold])}{''.join(cells)}</tr>"
    head = _cells("th", ["", *answers])
    return rows and (
        "<h2>Confusion matrix</h2><p>A row is the label, and a column the answer.</p>"
        f'<div class="wide"><table class="confusion"><tr>{head}</tr>{rows}</table></div>\n'
    )


def _reliability(bins: Sequence[Bin]) -> str:
    if not bins:
        return ""
    most = max(each.count for each in bins)
    points = "".join(
        f'<circle cx="{each.confidence}" cy="{100 - each.accuracy:.2f}" r="{1 + 2.5 * (each.count / most) ** 0.5:.1f}">'
        f"<title>{each.count} answers, {each.accuracy}% right</title></circle>"
        for each in bins
    )
    ticks = "".join(f'<text x="{n}" y="108">{n}</text><text x="-7" y="{101 - n}">{n}</text>' for n in range(0, 101, 25))
    return (
        "<h2>Reliability</h2><p>Confidences are true where the points lie on the diagonal.</p>"
        '<svg viewBox="-20 -6 128 124" role="img" aria-label="Accuracy against confidence">'
        f'<path d="M0 0V100H100M0 100L100 0"/>{points}{ticks}<text x="50" y="115">confidence, %</text>'
        '<text transform="translate(-15 50) rotate(-90)">accuracy, %</text></svg>\n'
    )


def _severity(case: Case) -> tuple[bool, float]:
    """A wrong intent is worse than a wrong slot, and a confident mistake worse than a hesitant one."""
    result = case.result
    if not case.outcome.intent_is_right:
        return True, result.intent.confidence if result.intent else 0
    return False, min((slot.confidence for slot in result.slots), default=0)


def _mistakes(cases: Sequence[Case], parser: Parser) -> str:
    wrong = sorted((case for case in cases if not case.is_right), key=_severity, reverse=True)
    shown = "".join(_mistake(case, parser) for case in wrong[:WORST])
    return shown and f"<h2>The worst {min(WORST, len(wrong))} of {len(wrong)} mistakes</h2>{shown}\n"


def _mistake(case: Case, parser: Parser) -> str:
    result = parser.parse(case.example.text, top_k=MAX_TOP_K)
    explanation, gold = result.explanation, case.outcome.gold
    rows = [
        _heat_row(f"{intent.name} {intent.confidence:.0%}", result.tokens, explanation.intents[intent.name])
        for rank, intent in enumerate(result.ranking)
        if explanation and (rank == 0 or intent.name == gold.intent)
    ]
    if explanation:
        for slot, weights in zip(result.slots, explanation.slots, strict=True):
            rows.append(_heat_row(f"{slot.name} = {slot.text}", result.tokens, weights))
    label = _cells("td", ["label", _describe(gold.intent, gold.spans, result.tokens)])
    answered = _answer(case) if result.ranking else None
    answer = _cells("td", ["answer", _describe(answered, case.outcome.found.spans, result.tokens)])
    return (
        f"<h3>{escape(result.text)} <small>{escape(Path(case.example.origin).name)}</small></h3>"
        f"<table><tr>{label}</tr><tr>{answer}</tr>{''.join(rows)}</table>"
    )


def _describe(intent: str | None, spans: Iterable[WordSpan], tokens: Sequence[Token]) -> str:
    slots = (
        f"[{' '.join(token.text for token in tokens[start:end])}]({label})"
        for label, start, end in sorted(spans, key=lambda span: span[1])
    )
    return " ".join([intent or "", *slots])


def _heat_row(name: str, tokens: Sequence[Token], weights: Sequence[float]) -> str:
    words = " ".join(
        f'<span style="--heat:{weight / max(weights):.2f}">{escape(token.text)}</span>'
        for token, weight in zip(tokens, weights, strict=True)
    )
    return f"<tr>{_cells('td', [name])}<td>{words}</td></tr>"
