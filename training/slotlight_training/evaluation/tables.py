"""An evaluation as tables of text, for the terminal and the HTML report alike."""

from collections.abc import Iterator
from typing import NamedTuple

from slotlight_training.evaluation.metrics import Evaluation

MEANINGS = {
    "intent": "the best intent is right",
    "slot_f1": "exact type and span",
    "sentence": "the intent and every slot are right",
    "accepted": "the intent is right and not rejected",
    "oos_recall": "out-of-scope examples rejected",
    "ece": "calibration error of intents (lower is better)",
    "slot_ece": "calibration error of slots (lower is better)",
}


class Table(NamedTuple):
    title: str
    columns: list[str]
    rows: list[list[str]]


def tables_of(evaluation: Evaluation) -> Iterator[Table]:
    """The details first and the summary last, where a terminal leaves it in view."""
    for title, classes in (("Intents", evaluation.intents), ("Slots", evaluation.slots)):
        rows = [
            [name, *map("{:.1f}".format, (s.precision, s.recall, s.f1)), str(s.support)] for name, s in classes.items()
        ]
        yield Table(title, ["", "precision", "recall", "F1", "examples"], rows)
    yield _figures("Faithfulness (0 is random, 1 is trying every word)", evaluation.faithfulness)
    yield _figures("Attention entropy (0 is one word, 1 is uniform)", evaluation.attention_entropy)
    if baseline := evaluation.baseline:
        changes = [[name, f"{change:+.1f}"] for name, change in [*baseline.intents.items(), *baseline.slots.items()]]
        yield Table(f"F1 against {baseline.model.name}", ["", "change"], changes)
        yield Table(f"Better than {baseline.model.name}", ["now right"], [[text] for text in baseline.better])
        yield Table(f"Worse than {baseline.model.name}", ["now wrong"], [[text] for text in baseline.worse])
    rows = []
    for name, score in evaluation.scores.items():
        meaning = MEANINGS[name]
        if name == "sentence" and evaluation.sentence_interval:
            meaning += " (95% interval {:.1f} to {:.1f})".format(*evaluation.sentence_interval)
        change = [f"{baseline.changes[name]:+.2f}" if name in baseline.changes else ""] if baseline else []
        rows.append([name, f"{score:.2f}", *change, meaning])
    title = f"{evaluation.model.name} ({evaluation.model.version}) on {evaluation.examples:,} examples"
    yield Table(title, ["", "%", *(["change"] if baseline else []), ""], rows)


def _figures(title: str, figures: dict[str, float]) -> Table:
    return Table(title, ["", "value"], [[name, f"{value:.3f}"] for name, value in figures.items()])
