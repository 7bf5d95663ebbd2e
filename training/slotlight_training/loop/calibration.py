"""Fitting confidences and the rejection threshold on validation data."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from slotlight.bundle.labels import Labels
from slotlight.decision import warrant
from slotlight.network.decoder import Decoder
from slotlight.network.graph import EMISSIONS, INTENTS, SCOPE
from slotlight_training.loop.predict import Prediction
from slotlight_training.models.build import Model
from slotlight_training.models.finished import LOGITS, Calibration

TEMPERATURES = np.geomspace(0.5, 4, 31)
# Of the validation utterances that are understood, a share is rejected all the same: this many for each that is
# misunderstood, as a model that is often wrong has more to gain from caution, within these bounds.
REJECTED_PER_MISTAKE = 0.2
LEAST_REJECTED, MOST_REJECTED = 0.012, 0.05
# A threshold that few validation utterances fall below is mostly chance. The usual one counts as this many of them.
USUAL_THRESHOLD, USUAL_WEIGHT = 0.22, 2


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
        understood = [_warrant(each, intent_temperature) for each in with_intent if each.outcome.intent_is_right]
        threshold = fit_threshold(understood, len(with_intent) - len(understood))
    return Calibration(intent_temperature, fit_temperature(slot_confidences) if with_spans else 1.0, threshold)


def fit_threshold(understood: Sequence[float], mistakes: int) -> float:
    """From the warrants of the validation utterances that were understood, and the number that were not."""
    if not understood:
        return USUAL_THRESHOLD
    share = np.clip(REJECTED_PER_MISTAKE * mistakes / len(understood), LEAST_REJECTED, MOST_REJECTED)
    fitted, below = np.quantile(understood, share, method="weibull"), share * len(understood)
    return float(np.average([fitted, USUAL_THRESHOLD], weights=[below, USUAL_WEIGHT]))


def _warrant(prediction: Prediction, temperature: float) -> float:
    logits, best = prediction.outputs[LOGITS], prediction.outputs[INTENTS].argmax()
    return warrant(
        min(1, prediction.outputs[SCOPE].item(best)), 1 / np.exp((logits - logits[best]) / temperature).sum().item()
    )


def fit_temperature(confidences_at: Callable[[float], tuple[NDArray[np.float64], list[bool]]]) -> float:
    """The temperature at which the reported confidences best predict which answers are right."""

    def cost(temperature: float) -> float:
        confidences, right = confidences_at(temperature)
        likelihood = np.log(np.where(right, confidences, 1 - confidences).clip(1e-6)).sum()
        # A prior at 1, since a handful of examples that are all right would ask for certainty.
        return float(4 * np.log(temperature) ** 2 - likelihood)

    return float(min(TEMPERATURES, key=cost))
