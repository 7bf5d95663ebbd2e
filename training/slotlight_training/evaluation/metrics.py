"""Everything that `evaluate` measures. Scores are percentages."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from msgspec import Struct

from slotlight import Parser
from slotlight.results import ModelId
from slotlight_training.evaluation.cases import Case, run_cases
from slotlight_training.evaluation.faithfulness import attention_entropy, faithfulness
from slotlight_training.evaluation.frames import found_spans, headline_scores

BINS = 15
_Z_95 = 1.959964


class ClassScores(Struct, frozen=True):
    precision: float
    recall: float
    f1: float
    support: int


class Bin(Struct, frozen=True):
    """Answers of about the same confidence, and how many of them were right."""

    confidence: float
    accuracy: float
    count: int


class Rejections(Struct, frozen=True):
    """Of the utterances rejected for one reason, how many were out of scope and how many were not."""

    right: int
    needless: int


class Comparison(Struct, frozen=True):
    """Against a baseline: the changes in points, and the texts that changed sides."""

    model: ModelId
    scores: dict[str, float]
    changes: dict[str, float]
    intents: dict[str, float]
    slots: dict[str, float]
    better: list[str]
    worse: list[str]
    now_rejected: list[str]
    now_accepted: list[str]


class Evaluation(Struct, kw_only=True):
    """`intents` and `slots` have the worst class first. `folds` has each fold's scores, after a cross-validation."""

    model: ModelId
    examples: int
    scores: dict[str, float]
    sentence_interval: tuple[float, float] | None
    intents: dict[str, ClassScores]
    slots: dict[str, ClassScores]
    reliability: list[Bin]
    rejections: dict[str, Rejections] = {}
    faithfulness: dict[str, float] = {}
    attention_entropy: dict[str, float] = {}
    baseline: Comparison | None = None
    folds: list[dict[str, float]] = []

    def __getattr__(self, name: str) -> float:
        """Each of `scores` is an attribute too, such as `sentence`."""
        if name not in self.scores:
            raise AttributeError(f"{name!r} was not measured; the scores are {', '.join(self.scores)}")
        return self.scores[name]


def measure(parser: Parser, cases: Sequence[Case], *, explanations: bool = False) -> Evaluation:
    evaluation = score(parser.model, cases)
    if explanations and parser.explains:
        examples = [case.example for case in cases]
        evaluation.faithfulness = faithfulness(parser, examples)
        evaluation.attention_entropy = attention_entropy(parser, examples)
    return evaluation


def score(model: ModelId, cases: Sequence[Case]) -> Evaluation:
    in_scope = [case for case in cases if case.outcome.in_scope]
    with_intent = [case for case in in_scope if case.example.intent is not None]
    scores = headline_scores([case.outcome for case in cases])
    reliability = _bins(
        (case.result.ranking[0].confidence, case.outcome.intent_is_right)
        for case in with_intent
        if case.result.ranking and not case.result.parts
    )
    slot_reliability = _bins(
        (slot.confidence, span in case.outcome.gold.spans)
        for case in in_scope
        for slot, span in zip(case.result.slots, found_spans(case.result), strict=True)
    )
    shares = {
        "implied": [case.implies_right for case in in_scope if case.implies_right is not None],
        "frame": [case.is_right for case in cases],
        "wrong_action": [case.verdict == "wrong_action" for case in cases],
        "needless_rejection": [case.verdict == "needless_rejection" for case in cases],
        "accepted": [not case.is_rejected and case.outcome.intent_is_right for case in with_intent],
        "oos_recall": [case.is_right for case in cases if not case.outcome.in_scope],
    }
    scores |= {name: _percent(fmean(hits)) for name, hits in shares.items() if hits}
    scores |= {name: _error(bins) for name, bins in (("ece", reliability), ("slot_ece", slot_reliability)) if bins}
    frames = [(case.outcome.gold, case.outcome.found) for case in in_scope]
    return Evaluation(
        model=model,
        examples=len(cases),
        scores=scores,
        sentence_interval=_wilson([case.outcome.is_right for case in in_scope]) if in_scope else None,
        intents=_per_class(({(gold.intent,)}, {(found.intent,)}) for gold, found in frames if gold.intent),
        slots=_per_class(
            ({(str(label), *at) for label, *at in gold.spans}, {(str(label), *at) for label, *at in found.spans})
            for gold, found in frames
        ),
        reliability=reliability,
        rejections=_rejections(cases),
    )


def compare(new: Evaluation, cases: Sequence[Case], baseline: Parser) -> Comparison:
    old_cases = run_cases(baseline, [case.example for case in cases])
    old = measure(baseline, old_cases)

    def f1_changes(after: dict[str, ClassScores], before: dict[str, ClassScores]) -> dict[str, float]:
        changes = {name: round(after[name].f1 - before[name].f1, 2) for name in after if name in before}
        return dict(sorted((pair for pair in changes.items() if pair[1]), key=lambda pair: pair[1]))

    pairs = list(zip(cases, old_cases, strict=True))
    return Comparison(
        old.model,
        old.scores,
        {name: round(value - old.scores[name], 2) for name, value in new.scores.items() if name in old.scores},
        f1_changes(new.intents, old.intents),
        f1_changes(new.slots, old.slots),
        better=[now.example.text for now, then in pairs if now.is_right and not then.is_right],
        worse=[now.example.text for now, then in pairs if then.is_right and not now.is_right],
        now_rejected=[now.example.text for now, then in pairs if now.is_rejected and not then.is_rejected],
        now_accepted=[now.example.text for now, then in pairs if then.is_rejected and not now.is_rejected],
    )


def _rejections(cases: Sequence[Case]) -> dict[str, Rejections]:
    """By reason, the one with the most needless rejections first."""
    counts = Counter((case.result.rejection, case.is_right) for case in cases if case.is_rejected)
    reasons = sorted({reason for reason, _ in counts if reason}, key=lambda reason: (-counts[reason, False], reason))
    return {reason: Rejections(counts[reason, True], counts[reason, False]) for reason in reasons}


def _percent(share: float) -> float:
    return round(100 * share, 2)


def _per_class(answers: Iterable[tuple[set[tuple[object, ...]], set[tuple[object, ...]]]]) -> dict[str, ClassScores]:
    """From each example's gold and found sets, whose members are tuples that start with their class."""
    wanted: Counter[object] = Counter()
    given: Counter[object] = Counter()
    right: Counter[object] = Counter()
    for gold, found in answers:
        for counter, members in ((wanted, gold), (given, found), (right, gold & found)):
            counter.update(member[0] for member in members)
    classes = {
        name: ClassScores(
            _percent(right[name] / max(1, given[name])),
            _percent(right[name] / max(1, wanted[name])),
            _percent(2 * right[name] / (given[name] + wanted[name])),
            wanted[name],
        )
        for name in sorted(name for name in wanted | given if isinstance(name, str))
    }
    return dict(sorted(classes.items(), key=lambda pair: (pair[1].f1, -pair[1].support)))


def _bins(answers: Iterable[tuple[float, bool]]) -> list[Bin]:
    groups = defaultdict(list)
    for confidence, is_right in answers:
        groups[min(int(confidence * BINS), BINS - 1)].append((confidence, is_right))
    return [
        Bin(_percent(fmean(c for c, _ in group)), _percent(fmean(right for _, right in group)), len(group))
        for _, group in sorted(groups.items())
    ]


def _error(bins: Sequence[Bin]) -> float:
    """Expected calibration error: the mean gap between confidence and accuracy."""
    return round(fmean([abs(b.confidence - b.accuracy) for b in bins], [b.count for b in bins]), 2)


def _wilson(hits: Sequence[bool]) -> tuple[float, float]:
    """The 95% interval of a proportion, which holds near 0 and 1 too."""
    right, total = sum(hits), len(hits)
    centre = right + _Z_95**2 / 2
    spread = _Z_95 * math.sqrt(right * (total - right) / total + _Z_95**2 / 4)
    return _percent((centre - spread) / (total + _Z_95**2)), _percent((centre + spread) / (total + _Z_95**2))
