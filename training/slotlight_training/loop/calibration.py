"""Fitting confidences and the rejection threshold on validation data."""

from collections.abc import Callable, Sequence

import numpy as np
import torch
from numpy.typing import NDArray

from slotlight.bundle.labels import Labels
from slotlight.network.decoder import Decoder
from slotlight.network.graph import EMISSIONS
from slotlight_training.loop.predict import Prediction
from slotlight_training.models.build import Model
from slotlight_training.models.finished import LOGITS, SUMMARY, Calibration

TEMPERATURES = np.geomspace(0.5, 4, 31)
# The share of in-scope utterances that are understood and may be rejected all the same.
REJECTED_SHARE = 0.01
DEFAULT_THRESHOLD = 0.3


def calibrate(predictions: Sequence[Prediction], labels: Labels, model: Model) -> Calibration:
    """Fit on the predictions of an uncalibrated model whose scope has been fitted."""
    predictions = [prediction for prediction in predictions if prediction.outcome.in_scope]
    with_intent = [prediction for prediction in predictions if prediction.outcome.gold.intent and labels.intents]
    logits = np.array([prediction.outputs[LOGITS] for prediction in with_intent], np.float64)

    def intent_confidences(temperature: float) -> tuple[NDArray[np.float64], list[bool]]:
        confidences = 1 / np.exp((logits - logits.max(1, keepdims=True)) / temperature).sum(1)
        return confidences, [prediction.outcome.intent_is_right for prediction in with_intent]

    label_index = {label: index for index, label in enumerate(labels.slots)}
    with_spans = [prediction for prediction in predictions if prediction.outcome.found.spans]

    def slot_confidences(temperature: float) -> tuple[NDArray[np.float64], list[bool]]:
        decoder = Decoder(model.crf.table() / np.float32(temperature))
        confidences: list[float] = []
        right: list[bool] = []
        for prediction in with_spans:
            found = sorted(prediction.outcome.found.spans, key=lambda span: span[1])
            spans = [(label_index[label], start, end) for label, start, end in found]
            confidences += decoder.span_probabilities(prediction.outputs[EMISSIONS] / np.float32(temperature), spans)
            right += [span in prediction.outcome.gold.spans for span in found]
        return np.array(confidences), right

    # A lone intent is always right, which says nothing of its confidence.
    intent_temperature = fit_temperature(intent_confidences) if with_intent and len(labels.intents) > 1 else 1.0
    threshold = 0.0
    if labels.intents:
        threshold = _threshold([p for p in with_intent if p.outcome.intent_is_right], model, intent_temperature)
    return Calibration(intent_temperature, fit_temperature(slot_confidences) if with_spans else 1.0, threshold)


@torch.no_grad()
def _threshold(understood: Sequence[Prediction], model: Model, temperature: float) -> float:
    if not understood:
        return DEFAULT_THRESHOLD
    summaries, logits = (
        torch.tensor(np.array([prediction.outputs[name] for prediction in understood])).to(model.scope.centre)
        for name in (SUMMARY, LOGITS)
    )
    scopes = model.scope(summaries, (logits / temperature).softmax(-1)[:, : model.scope.directions.size(1)]).amax(-1)
    # So low a quantile of a few examples is mostly chance, so it counts only as their number grows.
    trust = len(scopes) / (len(scopes) + 1 / REJECTED_SHARE)
    return float(trust * scopes.quantile(REJECTED_SHARE) + (1 - trust) * DEFAULT_THRESHOLD)


def fit_temperature(confidences_at: Callable[[float], tuple[NDArray[np.float64], list[bool]]]) -> float:
    """The temperature at which the reported confidences best predict which answers are right."""

    def cost(temperature: float) -> float:
        confidences, right = confidences_at(temperature)
        likelihood = np.log(np.where(right, confidences, 1 - confidences).clip(1e-6)).sum()
        # A prior at 1, since a handful of examples that are all right would ask for certainty.
        return float(4 * np.log(temperature) ** 2 - likelihood)

    return float(min(TEMPERATURES, key=cost))
