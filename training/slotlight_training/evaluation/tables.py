"""An evaluation as tables of text, for the terminal and the HTML report alike."""

from collections.abc import Iterator
from statistics import stdev
from typing import NamedTuple

from slotlight_training.evaluation.metrics import ClassScores, Evaluation

CLASS_COLUMNS = ["", "precision", "recall", "F1", "examples"]
MEANINGS = {
    "intent": "the best intent is right",
    "slot_f1": "exact type and span",
    "sentence": "the intent and every slot are right",
    "implied": "the values that no word spells are right",
    "frame": "a caller would do the right thing, rejections included",
    "wrong_action": "acted on, but wrong or out of scope (lower is better)",
    "needless_rejection": "in scope, but rejected (lower is better)",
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
        yield Table(f"{title}, worst first", CLASS_COLUMNS, [class_row(*pair) for pair in classes.items()])
    yield from details_of(evaluation)
    yield rejections_of(evaluation)
    yield summary_of(evaluation)


def class_row(name: str, scores: ClassScores) -> list[str]:
    return [name, *map("{:.1f}".format, (scores.precision, scores.recall, scores.f1)), str(scores.support)]


def details_of(evaluation: Evaluation) -> Iterator[Table]:
    yield _figures("Faithfulness (0 is random, 1 is trying every word)", evaluation.faithfulness)
    yield _figures("Attention entropy (0 is one word, 1 is uniform)", evaluation.attention_entropy)
    if baseline := evaluation.baseline:
        old = baseline.model.name
        changes = [[name, f"{change:+.1f}"] for name, change in [*baseline.intents.items(), *baseline.slots.items()]]
        yield Table(f"F1 against {old}", ["", "change"], changes)
        for title, column, texts in (
            (f"Rejected by {old}", "now accepted", baseline.now_accepted),
            (f"Accepted by {old}", "now rejected", baseline.now_rejected),
            (f"Better than {old}", "now right", baseline.better),
            (f"Worse than {old}", "now wrong", baseline.worse),
        ):
            yield Table(title, [column], [[text] for text in texts])


def rejections_of(evaluation: Evaluation) -> Table:
    rows = [[reason, str(each.needless), str(each.right)] for reason, each in evaluation.rejections.items()]
    return Table("Rejections", ["", "needless", "right"], rows)


def summary_of(evaluation: Evaluation) -> Table:
    scores, folds = evaluation.scores, evaluation.folds
    columns = {"%": {name: f"{value:.2f}" for name, value in scores.items()}}
    if evaluation.baseline:
        columns["change"] = {name: f"{change:+.2f}" for name, change in evaluation.baseline.changes.items()}
    if folds:
        by_fold = {name: [fold[name] for fold in folds if name in fold] for name in scores}
        columns["sd"] = {name: f"{stdev(values):.1f}" for name, values in by_fold.items() if len(values) > 1}
    meanings = MEANINGS.copy()
    if evaluation.sentence_interval:
        meanings["sentence"] += " (95% interval {:.1f} to {:.1f})".format(*evaluation.sentence_interval)
    rows = [[name, *(column.get(name, "") for column in columns.values()), meanings[name]] for name in scores]
    title = f"{evaluation.model.name} ({evaluation.model.version}) on {evaluation.examples:,} examples"
    return Table(title, ["", *columns, ""], rows)


def _figures(title: str, figures: dict[str, float]) -> Table:
    return Table(title, ["", "value"], [[name, f"{value:.3f}"] for name, value in figures.items()])
